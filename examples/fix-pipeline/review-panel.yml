agents: [verifier]
