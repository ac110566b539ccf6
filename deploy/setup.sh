#!/usr/bin/env bash
# Installs or updates Wordgrid on Debian or Ubuntu. It is safe to run again.
#
#   sudo deploy/setup.sh games.example.org wordgrid-3.0.0.tgz [site.yaml]
set -euo pipefail

readonly PM2=pm2@7
readonly ACCOUNT=wordgrid
readonly DATA=/var/lib/wordgrid
readonly PROGRAMS=/opt/wordgrid

fail() {
  echo "setup: $1" >&2
  exit 2
}

[ $# -eq 2 ] || [ $# -eq 3 ] || fail "usage: setup.sh DOMAIN TARBALL [SITE_FILE], where \`npm pack\` made the tarball"
[ "$(id -u)" -eq 0 ] || fail "run this as root"
[[ $1 =~ ^[A-Za-z0-9][A-Za-z0-9.-]*$ ]] || fail "$1 is not a domain name"
[ -f "$2" ] || fail "there is no file $2"
[ $# -eq 2 ] || [ -f "$3" ] || fail "there is no file $3"
domain=$1
tarball=$(realpath "$2")
# An update that names no site file keeps the last one.
site=$(readlink "$PROGRAMS/site" || true)

node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit((a === 20 && b >= 19) || a * 100 + b >= 2212 ? 0 : 1)' 2>/dev/null ||
  fail "install the newest LTS release of Node for all users first: https://nodejs.org/en/download"
node=$(realpath "$(command -v node)")
search_path=$(dirname "$node"):/usr/bin:/bin
umask 022

as_wordgrid() {
  (cd "$DATA" && runuser -u "$ACCOUNT" -- env -i HOME="$DATA" PATH="$search_path" PM2_DISABLE_VERSION_CHECK=true \
    WORDGRID_PACKAGE="$PROGRAMS/current/node_modules/wordgrid" WORDGRID_SITE="$site" "$@")
}

if ! hash caddy sqlite3 curl 2>/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq caddy sqlite3 curl
fi

id "$ACCOUNT" >/dev/null 2>&1 || useradd --system --home-dir "$DATA" --shell /usr/sbin/nologin "$ACCOUNT"
install -d -o "$ACCOUNT" -g "$ACCOUNT" -m 700 "$DATA"
as_wordgrid test -x "$node" || fail "the user $ACCOUNT cannot run $node: install Node for all users"
[ -e "$DATA/serve-flags" ] || echo "--site-url https://$domain/" | as_wordgrid tee serve-flags >/dev/null

# Root owns the programs, so the server cannot change them. Each release has its own folder,
# so the old one keeps serving whole until its processes are replaced.
pm2=$PROGRAMS/pm2/node_modules/.bin/pm2
release=$PROGRAMS/releases/$(sha256sum <"$tarball" | cut -c1-12)
install_into() {
  mkdir -p "$1"
  npm install --prefix "$1" --ignore-scripts --no-audit --no-fund --loglevel=error "$2"
}
[ -x "$pm2" ] || install_into "$PROGRAMS/pm2" "$PM2"
[ -x "$release/node_modules/.bin/wordgrid" ] || install_into "$release" "$tarball"
deploy=$release/node_modules/wordgrid/deploy

# The server cannot read a host's home, so it gets a copy. Each copy has its own folder, as each release does.
if [ $# -eq 3 ]; then
  install -d -g "$ACCOUNT" -m 750 "$PROGRAMS/sites"
  copy=$(mktemp -d "$PROGRAMS/sites/$(date +%F)-XXXX")
  site=$(node "$deploy/copy-site.mjs" "$3" "$copy" "$site") || fail "$3 could not be copied, so nothing running was changed"
  chmod -R u=rwX,go=rX "$copy"
fi

# pm2 replaces healthy processes even with ones that cannot start, so the release, its flags and its database are tried first.
as_wordgrid node "$deploy/trial-start.cjs" 8080 || fail "the trial start with $DATA/serve-flags${site:+ and the site file} failed, so nothing running was changed"

ln -sfn "$release" "$PROGRAMS/current"
[ -z "$site" ] || ln -sfn "$site" "$PROGRAMS/site"
ln -sfn "$pm2" /usr/local/bin/wordgrid-pm2

as_wordgrid "$pm2" startOrReload "$deploy/ecosystem.config.cjs" --update-env
curl -fsS --retry 30 --retry-delay 1 --retry-connrefused -o /dev/null http://127.0.0.1:8080/healthz 2>/dev/null ||
  fail "nothing answers on port 8080: see the logs in $DATA/.pm2/logs"
as_wordgrid "$pm2" save

sed "s/{\$WORDGRID_DOMAIN}/$domain/" "$deploy/Caddyfile" >/etc/caddy/wordgrid.caddy
grep -qxF "import wordgrid.caddy" /etc/caddy/Caddyfile || printf '\nimport wordgrid.caddy\n' >>/etc/caddy/Caddyfile

cat >/etc/systemd/system/wordgrid.service <<UNIT
[Unit]
Description=Wordgrid under pm2
After=network.target

[Service]
Type=forking
User=$ACCOUNT
Environment=PATH=$search_path PM2_DISABLE_VERSION_CHECK=true
PIDFile=$DATA/.pm2/pm2.pid
ExecStart=$pm2 resurrect
ExecStop=$pm2 kill
Restart=on-failure

[Install]
WantedBy=multi-user.target
UNIT

if [ -d /run/systemd/system ]; then
  systemctl daemon-reload
  systemctl enable wordgrid caddy
  systemctl reload-or-restart caddy
  echo "Wordgrid is at https://$domain/"
else
  echo "Wordgrid is at http://127.0.0.1:8080/. Without systemd, Caddy and the start at boot are left to you."
fi
