"""The analyser's pages. Importing a module adds its routes to the blueprint."""

from webapp.analyser.blueprint import blueprint
from webapp.analyser.views import analyse, builder

__all__ = ["analyse", "blueprint", "builder"]
