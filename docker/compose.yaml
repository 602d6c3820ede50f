# Needs a .env file beside it: see .env.example and docs/deployment.md.
name: roundkeeper

x-roundkeeper: &roundkeeper
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    CELERY_BROKER_URL: redis://redis:6379/0
    DATABASE_URL: postgres://roundkeeper:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/roundkeeper
    ROUNDKEEPER_LOG_LEVEL: ${ROUNDKEEPER_LOG_LEVEL:-INFO}
    ROUNDKEEPER_SECRET_KEY: ${ROUNDKEEPER_SECRET_KEY:?set it in .env}
    ROUNDKEEPER_TIME_ZONE: ${ROUNDKEEPER_TIME_ZONE:-UTC}
    ROUNDKEEPER_URL: ${ROUNDKEEPER_URL:?set it in .env}
    # Passed on only when set.
    EMAIL_URL:
    ROUNDKEEPER_ALLOWED_HOSTS:
    ROUNDKEEPER_EMAIL_FROM:
    ROUNDKEEPER_HSTS_PRELOAD:
    ROUNDKEEPER_HSTS_SECONDS:
    ROUNDKEEPER_PROXIES:
    ROUNDKEEPER_QUICK_DAYS:
    ROUNDKEEPER_QUICK_MATCHES:
    ROUNDKEEPER_QUICK_PER_HOUR:
    ROUNDKEEPER_WEBHOOK_HOSTS:
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  logging: &logging
    driver: local

services:
  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: roundkeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, roundkeeper]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging: *logging

  redis:
    image: redis:7-alpine
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD, redis-cli, -p, "6379", ping]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging: *logging

  migrate:
    <<: *roundkeeper
    command: [roundkeeper, migrate, --no-input]
    depends_on:
      postgres: {condition: service_healthy}
    restart: "no"

  web:
    <<: *roundkeeper
    command: [roundkeeper, web, --host, 0.0.0.0, --port, "8000", --processes, "${WEB_PROCESSES:-2}"]
    ports: ["${WEB_ADDRESS:-127.0.0.1:8000}:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *roundkeeper
    command: [roundkeeper, worker]
    # Between containers it is shares, not niceness, that put the web server first.
    cpu_shares: 256
    healthcheck: &heartbeat
      test: [CMD, roundkeeper, probe]
      interval: 30s
      timeout: 20s
      start_period: 60s

  scheduler:
    <<: *roundkeeper
    command: [roundkeeper, scheduler]
    healthcheck: *heartbeat

volumes:
  postgres:
  redis:
