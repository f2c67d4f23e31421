FROM python:3.11-slim-bookworm

ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1
COPY requirements.txt /src/
RUN python -m venv /opt/shortlist && /opt/shortlist/bin/pip install -r /src/requirements.txt

COPY pyproject.toml README.md LICENSE /src/
COPY src /src/src
RUN /opt/shortlist/bin/pip install --no-deps /src

# The image holds the text model, so a container needs no internet. MULTILINGUAL=1 adds the model
# for CVs and adverts that are not in English (480 MB).
ARG MULTILINGUAL=
COPY scripts/copy_model.py /src/
RUN HF_HOME=/tmp/hub /opt/shortlist/bin/python /src/copy_model.py /opt/shortlist/model \
    ${MULTILINGUAL:+--multilingual} && rm -r /tmp/hub

RUN useradd --uid 10001 --home-dir /var/lib/shortlist shortlist \
    && install -d -o shortlist -g shortlist -m 700 /var/lib/shortlist
USER 10001
WORKDIR /var/lib/shortlist
ENV PATH=/opt/shortlist/bin:$PATH \
    SHORTLIST_HOME=/var/lib/shortlist \
    SHORTLIST_MODEL_DIR=/opt/shortlist/model
VOLUME /var/lib/shortlist

EXPOSE 8000
ENTRYPOINT ["shortlist"]
CMD ["serve", "--host", "0.0.0.0"]
