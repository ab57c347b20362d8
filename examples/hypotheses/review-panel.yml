agents: [race-theorist, data-theorist, environment-theorist]
depth: deep
