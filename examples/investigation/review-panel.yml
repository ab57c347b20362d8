depth: team
always: [data-reviewer]
instructions: A fix comes with a test, and adds no dependency.
