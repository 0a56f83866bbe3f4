#!/bin/sh
# Opens a class at a server, runs a command that upsets the server, and finds the class again.
# Usage: try_server.sh URL COMMAND...
set -eu
url=$1
shift
token=a-token-that-is-only-for-this-trial

ask() {
    curl --fail --silent --show-error --retry 30 --retry-delay 1 --retry-all-errors "$@"
}

results() {
    ask --header "Authorization: Bearer $token" "$url/g/$code/results.csv" | grep Ada
}

ask "$url/" | grep --count '<title>'
code=$(ask "$url/api/gatherings" \
    --data "{\"kind\": \"class\", \"name\": \"3b\", \"token\": \"$token\", \"roster\": [\"Ada\"]}" |
    tr -cd '[:upper:]')
results
"$@"
results
