agents: [synthesiser]
web-domains: [github.com, osv.dev]
