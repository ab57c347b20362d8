name: Review Panel
description: Reviewer agents read a pull request in parallel; it gets one comment and one status that can be required.
branding:
  icon: users
  color: purple
inputs:
  github-token:
    description: x
    default: ${{ github.token }}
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
