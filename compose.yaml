# GiftGenius on PostgreSQL. Put POSTGRES_PASSWORD (letters and digits) and your other variables in .env first.
services:
  giftgenius:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 45s
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      GIFTGENIUS_DATA: /data
      DATABASE_URL: postgresql://giftgenius:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/giftgenius
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: giftgenius
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username giftgenius
      interval: 5s
      retries: 12

volumes:
  data:
  database:
