# Build from the repository's root: docker build -f docker/Dockerfile .
ARG PYTHON=python:3.11-slim

FROM ${PYTHON} AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY games games
COPY roundkeeper roundkeeper
COPY scoring scoring
COPY seeds seeds
COPY tournaments tournaments
RUN python -m venv --without-pip /opt/roundkeeper \
    && python -m pip --python /opt/roundkeeper/bin/python install --no-cache-dir -c constraints.txt .

FROM ${PYTHON}
RUN python -m pip uninstall --yes pip setuptools wheel \
    && useradd --uid 10001 --no-create-home roundkeeper \
    && install -d -o roundkeeper -m 700 /data
COPY --from=build /opt/roundkeeper /opt/roundkeeper
ENV PATH=/opt/roundkeeper/bin:$PATH PYTHONUNBUFFERED=1 ROUNDKEEPER_HOME=/data
USER 10001
WORKDIR /data
EXPOSE 8000
CMD ["roundkeeper", "serve", "--host", "0.0.0.0"]
