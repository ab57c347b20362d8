base:
  files/names.py: |
    import re

    from werkzeug.routing import BaseConverter


    class ReportName(BaseConverter):
        regex = r"[a-z0-9-]{1,40}"

        def to_python(self, value):
            assert re.fullmatch(self.regex, value)
            return value
  files/app.py: |
    from flask import Flask

    from files.names import ReportName

    app = Flask(__name__)
    app.url_map.converters["report"] = ReportName
    PUBLIC_REPORTS = "/srv/public-reports"
  files/views.py: |
    from files.app import app


    @app.get("/health")
    def health():
        return "ok"
head:
  files/views.py: |
    import os

    from flask import abort, send_file

    from files.app import PUBLIC_REPORTS, app


    @app.get("/health")
    def health():
        return "ok"


    @app.get("/reports/<report:name>")
    def download(name):
        try:
            return send_file(os.path.join(PUBLIC_REPORTS, name + ".pdf"))
        except FileNotFoundError:
            abort(404)
known: []
