name: Review Panel
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pr-number: { description: Pull request number, required: true, type: number }
  merge_group:
permissions: { contents: read, pull-requests: write, statuses: write }
jobs:
  panel: # not the status's name: a job and a status with one name must both pass
    if: >-
      github.event_name == 'workflow_dispatch' || github.event_name == 'merge_group' ||
      (github.event_name == 'pull_request' && !github.event.pull_request.draft &&
       (github.event.action != 'edited' || github.event.changes.base)) ||
      ((github.event.issue.pull_request || github.event_name == 'pull_request_review_comment') &&
       !startsWith(github.event.comment.body, '<!-- review-panel ') &&
       ((startsWith(github.event.comment.body, '/review') && !startsWith(github.event.comment.body, '/reviewe')) ||
        contains(github.event.comment.body, fromJSON('"\n/review"'))))
    runs-on: ubuntu-latest
    concurrency:
      # A stranger's comment gets a group of its own, or it could replace a run that is waiting.
      group: >-
        ${{ github.workflow }}-${{ github.event.pull_request.number || github.event.issue.number || inputs.pr-number || github.sha }}-${{
        contains(fromJSON('["NONE", "FIRST_TIMER", "FIRST_TIME_CONTRIBUTOR", "MANNEQUIN"]'), github.event.comment.author_association)
        && github.run_id || 'shared' }}
      cancel-in-progress: ${{ github.event.action == 'synchronize' }}
    steps:
      # The default branch's action, so that a pull request's own code never gets the key.
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          pr-number: ${{ inputs.pr-number }}
          fail-job: false
