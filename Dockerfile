FROM python:3.13-slim

WORKDIR /app
COPY . .
RUN python -m pip install --no-cache-dir .
RUN useradd --uid 10001 minesweeper && install -d -o minesweeper -m 700 /data

USER 10001
ENV MINESWEEPER_DATA_DIR=/data
VOLUME /data
EXPOSE 8000

HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["gunicorn", "wsgi:app", "--bind", "0.0.0.0:8000"]
