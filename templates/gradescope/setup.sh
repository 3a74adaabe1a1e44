#!/usr/bin/env bash
# Gradescope runs this once, to build the image. It installs Node 26 and the packed course.
set -euo pipefail
cd /autograder/source

apt-get update
apt-get install -y ca-certificates curl

releases=https://nodejs.org/dist/latest-v26.x
curl -fsSL "$releases/SHASUMS256.txt" | grep 'linux-x64\.tar\.gz$' >node.sha256
archive=$(awk '{ print $2 }' node.sha256)
curl -fsSLO "$releases/$archive"
sha256sum --check node.sha256
tar -xzf "$archive" -C /usr/local --strip-components=1

npm install --prefix . ./typed-agents-workshop-*.tgz

# Proves the install, and leaves the sandbox preloaded for every submission to use.
node_modules/.bin/workshop grade node_modules/typed-agents-workshop/solutions
