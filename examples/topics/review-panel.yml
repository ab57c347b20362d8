always: [boundary-checker]
