agents: [report-writer]
