"""The app factory: Flask's configuration, and the parts that make up the site."""

from typing import Any

from flask import Flask, request
from flask_compress import Compress
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp import board_page, classroom, puzzle_page, solo
from webapp.analyser import views as analyser
from webapp.course import views as course
from webapp.own_questions import views as own_questions
from webapp.progress import views as progress
from webapp.settings import Settings, unknown_settings
from webapp.web import (
    addresses,
    assets,
    body_limits,
    compression,
    cookies,
    double_clicks,
    errors,
    headers,
    languages,
    page_queue,
)
from webapp.web.sessions import Sessions


class App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """Log the view's name. Flask would log the path, and some paths are private links."""
        self.logger.error("Exception in %s", request.endpoint, exc_info=exc_info)


def build_app(settings: Settings) -> Flask:
    assets.register_media_types()
    app = App(
        "webapp",
        template_folder=assets.TEMPLATES,
        static_folder=assets.STATIC,
        static_url_path=f"/static/{assets.fingerprint()}",
    )
    app.config.update(_config(settings))
    app.session_interface = Sessions()
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    for name in unknown_settings():
        app.logger.warning("%s is not a setting, and is ignored.", name)
    if settings.proxies:
        proxied = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=1, x_host=1, x_prefix=1)
        app.wsgi_app = proxied  # type: ignore[method-assign]

    # The language comes first, so that even a refused form is answered in it.
    for part in (
        languages,
        body_limits,
        addresses,
        double_clicks,
        compression,
        errors,
        headers,
        board_page,
        puzzle_page,
        solo,
        classroom,
    ):
        part.init_app(app)
    for views in (course, analyser, own_questions, progress):
        app.register_blueprint(views.blueprint)
    # After `body_limits`, so that a slow upload holds no turn.
    page_queue.init_app(app, except_in=classroom.__name__)
    Compress(app)
    CSRFProtect(app)  # type: ignore[no-untyped-call]
    return app


def _config(settings: Settings) -> dict[str, object]:
    return {
        "ANALYSER": settings.analyser,
        "DATA_DIR": settings.data_dir,
        "PUBLIC_URL": settings.public_url,
        "ROOM_PASSWORD": settings.room_password,
        "SECRET_KEY": settings.secret_key,
        "SECRET_KEY_FALLBACKS": settings.old_keys,
        "COMPRESS_ALGORITHM": "gzip",  # Browsers offer nothing better over plain HTTP.
        "COMPRESS_ALGORITHM_STREAMING": "gzip",  # For static files.
        "COMPRESS_LEVEL": 3,
        "COMPRESS_MIMETYPES": ["text/html", "text/css", "text/csv", "image/svg+xml"],
        "SESSION_COOKIE_NAME": cookies.SESSION.name_under(settings.secret_key),
        "SESSION_COOKIE_SAMESITE": "Lax",
        # Otherwise a slow page in another tab would write back an older game.
        "SESSION_REFRESH_EACH_REQUEST": False,
        "PERMANENT_SESSION_LIFETIME": cookies.SESSION.lifetime,
        "WTF_CSRF_SECRET_KEY": [*settings.old_keys, settings.secret_key],
        "WTF_CSRF_TIME_LIMIT": None,  # A page left open over lunch must still work.
        "WTF_CSRF_HEADERS": [],
        "WTF_CSRF_SSL_STRICT": False,  # It wants a Referer, which Lynx and bots leave out.
    }
