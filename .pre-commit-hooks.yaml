# Hooks for the pre-commit framework. They run the committed bundle, so nothing is installed. See docs/hooks.md.
- id: review-panel
  name: Review Panel
  description: Reviews the commits that are being pushed.
  entry: dist/cli.js pre-push
  language: script
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0
- id: review-panel-staged
  name: Review Panel
  description: Reviews what is being committed.
  entry: dist/cli.js --staged
  language: script
  stages: [pre-commit]
  pass_filenames: false
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0
