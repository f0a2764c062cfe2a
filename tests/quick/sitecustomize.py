"""Compiling the templates afresh for each app and server would take a fifth of the tests' time.

Python runs this as it starts, if this folder is on PYTHONPATH.
"""

from flask import Flask
from jinja2 import FileSystemBytecodeCache

Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache()}
