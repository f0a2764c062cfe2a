"""The app, serving its stylesheets as Safari on iOS 15.4 reads them."""

from flask import request

from tests.css.floor import as_old_safari_reads
from webapp import create_app


def create():
    app = create_app()

    @app.after_request
    def forget_newer_css(response):
        if request.path.endswith(".css") and response.status_code == 200:
            response.direct_passthrough = False
            response.set_data(as_old_safari_reads(response.get_data(as_text=True)))
        return response

    return app
