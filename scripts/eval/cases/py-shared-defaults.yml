base:
  app/settings.py: |
    from functools import lru_cache
    import json


    @lru_cache(maxsize=1)
    def export_options():
        with open("export.json") as file:
            return json.load(file)
  app/export.py: |
    from app.render import render
    from app.settings import export_options


    def export(user, rows):
        return render(rows, export_options())
head:
  app/export.py: |
    from app.render import render
    from app.settings import export_options


    def export(user, rows):
        options = export_options()
        if user.is_admin:
            options["include_salaries"] = True
        return render(rows, options)
known:
  - path: app/export.py
    line: 8
    category: security
    text: export_options returns one cached dict, so after an admin's export every user's export includes salaries.
