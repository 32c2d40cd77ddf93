#!/bin/sh
# The container's first process: nginx in front, and the room server behind it. If either ends, so does the container.
set -eu

if [ -n "${TWOUP_TLS_CERT:-}" ]; then
	cert=$TWOUP_TLS_CERT key=${TWOUP_TLS_KEY:?must be set with TWOUP_TLS_CERT}
else
	twoup certificate
	cert=$TWOUP_DATA_DIR/self-signed.pem key=$TWOUP_DATA_DIR/self-signed.pem
fi
ln -sf "$cert" /tmp/twoup-cert.pem
ln -sf "$key" /tmp/twoup-key.pem

status=1
trap 'status=0' TERM INT

# Its banner would give the address that only nginx can reach.
twoup serve -site /srv/twoup -tls-addr "" -behind-proxy >/dev/null &
rooms=$!
nginx -e stderr -c /etc/nginx/nginx.conf -g 'daemon off;' &
web=$!
echo "Two-Up is starting: HTTP on port 8080, HTTPS on port 8443."

while [ "$status" = 1 ] && kill -0 "$rooms" 2>/dev/null && kill -0 "$web" 2>/dev/null; do
	sleep 1 &
	wait $! || true
done

# Rooms first, so that their goodbye still gets through nginx.
for process in "$rooms" "$web"; do
	kill "$process" 2>/dev/null || true
	wait "$process" || true
done
exit "$status"
