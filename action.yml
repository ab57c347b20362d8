name: Review Panel
description: Reviewer agents read a pull request in parallel; it gets one comment and one status that can be required.
branding:
  icon: users
  color: purple
inputs:
  anthropic-api-key:
    description: The API key, or the chosen provider's key.
  github-token:
    description: The token that reads the pull request and posts the comment and the status.
    default: ${{ github.token }}
  extends-token:
    description: A token that can read the repository in `extends`, if that is private.
  pr-number:
    description: "For `workflow_dispatch` and `workflow_run`: the pull request, as `12`, `#12` or its URL."
  state-secret:
    description: Encrypts the state in the comment, in place of the API key. Set it if there is no lasting API key.
  extends:
    description: "A policy: the repository, as `owner/repo@ref`, whose settings, agents and guidelines come below this one's."
  agents:
    description: Exactly these agents, by name; or only `-name` entries, to drop some from the usual choice.
  always:
    description: Agents that run whatever `agents` says.
  agents-json:
    description: Inline agent definitions, in the shape of Claude Code's `--agents`.
  orchestrator:
    description: The agent whose prompt judges findings, in place of the built-in one.
  model:
    description: "The model for agents that name none or say `inherit`. Default: sonnet."
  models:
    description: "For `sonnet`, `haiku`, `opus` or any name: a gateway's `id`, its prices and its `context`."
  instructions:
    description: Extra guidance for every agent.
  guidelines:
    description: Globs of more files with rules for reviewers.
  include:
    description: Review only the files that match these globs.
  exclude:
    description: Skip the files that match these globs.
  fail-on:
    description: "The lowest severity that blocks merging: `critical`, `warning`, `info` or `none`. Default: critical."
  on-incomplete:
    description: "`pass` lets an incomplete review through, still labelled so. Default: fail."
  fail-job:
    description: "`false` lets the status alone carry the verdict, so that a re-review leaves nothing red behind. Default: true."
  max-cost:
    description: "The most that one run may spend, in US dollars. Default: 5."
  timeout-minutes:
    description: "The longest that one run may take. Default: 15."
  depth:
    description: "`quick` gives all reviewers' prompts to one conversation. `deep` adds a round in which reviewers challenge each other. `team` adds follow-up tasks that a lead sets. Default: standard."
  inline-comments:
    description: "Also post new findings as one review, with suggestions. Default: false."
  evidence:
    description: Globs of coverage reports, JUnit results or logs that earlier steps left in the workspace.
  web-domains:
    description: The hosts that agents with web tools may reach.
  waive:
    description: "Who may dismiss and override: `write`, `not-author`, `admin`, `code-owners`, or a list of logins and teams. Default: write."
  overrides:
    description: A list of `paths` with their own `fail-on`, `instructions`, `always` and `waive`.
  provider:
    description: "Where the models run: `anthropic`, `bedrock`, `vertex` or `foundry`. Default: anthropic."
  anthropic-base-url:
    description: A gateway to use in place of the provider's own address.
  name:
    description: "The status context and the comment's identity, so that several panels can share a pull request. Default: review-panel."
  resume:
    description: The run folder of an earlier run. Agents that finished there are not run again.
outputs:
  verdict:
    description: "`pass`, `fail`, `incomplete` or `skipped`."
  critical:
    description: The number of open critical findings.
  warning:
    description: The number of open warnings.
  info:
    description: The number of open minor findings.
  cost-usd:
    description: What this run cost, in US dollars at list prices.
  comment-url:
    description: The address of the comment.
  report:
    description: The path of the JSON report.
  sarif:
    description: The path of the SARIF 2.1.0 file.
  patch:
    description: The path of the agents' edits as a patch, or empty if there are none.
  run-folder:
    description: The path of the folder with each agent's result and the trace.
runs:
  using: node24
  main: dist/index.js
