# The web app, a worker and PostgreSQL. docs/deployment.md says what to put in .env.
name: shortlist

x-shortlist: &shortlist
  build: {context: ., args: {MULTILINGUAL: "${MULTILINGUAL:-}"}}
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: .env
  environment:
    SHORTLIST_DATABASE_URL: postgresql://shortlist:${POSTGRES_PASSWORD:?Set it in .env}@db/shortlist
    SHORTLIST_SECRET_KEY: ${SHORTLIST_SECRET_KEY:?Set it in .env}
    SHORTLIST_PUBLIC_URL: ${SHORTLIST_PUBLIC_URL:?Set it in .env}
    # The proxy arrives from Docker's gateway. This is safe while the port is on loopback alone.
    FORWARDED_ALLOW_IPS: "*"
  volumes: ["home:/var/lib/shortlist"]
  depends_on:
    db: {condition: service_healthy}

services:
  web:
    <<: *shortlist
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; r.urlopen("http://127.0.0.1:8000/healthz")
      start_period: 1m

  worker:
    <<: *shortlist
    command: [work]

  db:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: shortlist
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # By TCP, since the server that sets the database up listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=shortlist]
      interval: 5s
      start_period: 1m

volumes:
  home:
  database:
