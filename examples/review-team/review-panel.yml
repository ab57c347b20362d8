agents: [test-suggester]
