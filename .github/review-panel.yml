# yaml-language-server: $schema=../docs/settings.schema.json
exclude: [__tests__/fixtures, scripts/eval/cases, scripts/demo/pull-request.yml]
