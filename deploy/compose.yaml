# POSTGRES_PASSWORD=$(openssl rand -hex 16) docker compose -f deploy/compose.yaml up --build
# Keep the password: the database is made with it once.
name: gamenight

services:
  gamenight-1: &server
    build: ..
    restart: unless-stopped
    environment:
      GAMENIGHT_DATABASE_URL: postgres://gamenight:${POSTGRES_PASSWORD:?Choose a password}@postgres/gamenight
      GAMENIGHT_REDIS_URL: redis://redis
      GAMENIGHT_PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080/games/}
      GAMENIGHT_TRUST_PROXY: "true"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }

  gamenight-2: *server

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: gamenight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password}
    volumes: [games:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, gamenight]
      interval: 2s
      retries: 30

  # Redis only passes news on, so it keeps nothing.
  redis:
    image: redis:7.0
    restart: unless-stopped
    command: [redis-server, --save, ""]

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: [./nginx.conf:/etc/nginx/nginx.conf:ro]
    depends_on: [gamenight-1, gamenight-2]

volumes:
  games:
