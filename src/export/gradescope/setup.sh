#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Take out the languages that your class does not use.
set -euo pipefail
here=$(dirname "$0")

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    ca-certificates curl default-jdk-headless g++ golang-go perl python3 ruby rustc

# Ubuntu 22.04 has Node.js 12, which lacks much of today's JavaScript.
if ! node -e 'let a; a ??= 0' 2>/dev/null; then
    curl -fsSL https://nodejs.org/dist/v22.11.0/node-v22.11.0-linux-x64.tar.gz | tar -xz -C /usr/local --strip-components=1
fi

# If this fails, gridwalk was built for a newer system: choose a newer base image.
chmod +x "$here/gridwalk"
"$here/gridwalk" --version
