always: [test-checker]
