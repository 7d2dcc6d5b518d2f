# shellcheck shell=bash
# Adds to playing.sh a visit to an installed game such as a phone would pay, on 127.0.0.1 only.
: "${root:?}" "${work:?}" "${patience:?}"

# answers STATUS URL: leaves the body in $work/body.
answers() {
    local status
    status=$(curl --silent --show-error --noproxy '*' --max-time "$patience" \
        --output "$work/body" --write-out '%{http_code}' "$2")
    [[ $status == "$1" ]] || fail "$2 answered $status, and not $1"
}

# sends_a_picture PORT CODE: opens the WebSocket and says hello. Only a picture is this long.
sends_a_picture() {
    local socket length bytes=20000
    local hello='{"type":"hello","token":"","width":844,"height":390,"scale":2,"webgl":true}'
    exec {socket}<>"/dev/tcp/127.0.0.1/$1"
    printf '%s\r\n' "GET /$2/socket HTTP/1.1" "Host: 127.0.0.1:$1" "Origin: http://127.0.0.1:$1" \
        'Connection: Upgrade' 'Upgrade: websocket' 'Sec-WebSocket-Version: 13' \
        'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==' '' >"$work/request"
    cat "$work/request" >&"$socket"
    timeout "$patience" sed -u '/^\r$/q' <&"$socket" >"$work/body" || true
    grep -q '^HTTP/1.1 101' "$work/body" || fail "the WebSocket did not open: $(<"$work/body")"

    # One text message, under a mask of zeros.
    printf -v length '\\x%x' $((0x80 + ${#hello}))
    printf '\x81%b\0\0\0\0%s' "$length" "$hello" >&"$socket"
    timeout "$patience" head -c "$bytes" <&"$socket" >"$work/body" || true
    exec {socket}>&-
    (($(stat -c %s "$work/body") == bytes)) || fail "no picture came over the WebSocket"
    grep -aq '"welcome"' "$work/body" || fail "no welcome came over the WebSocket"
}

# serves_phones STOP
serves_phones() {
    local address file wrong
    start --game blitz --seats phone1 --listen 127.0.0.1:0 --renderer software
    await has phones.address
    address=$(value phones.address)
    [[ $address =~ ^http://127\.0\.0\.1:([0-9]+)/([[:alnum:]]+)$ ]] || fail "its address is $address"
    local port=${BASH_REMATCH[1]} code=${BASH_REMATCH[2]}

    answers 200 "$address"
    grep -qF /page/page.js "$work/body" || fail "the page does not load its script"
    for file in "$root"/res/page/*.{js,css}; do
        answers 200 "http://127.0.0.1:$port/page/${file##*/}"
        cmp "$file" "$work/body"
    done
    sends_a_picture "$port" "$code"
    wrong=$(tr A-Z0-9 B-ZA1-90 <<<"${code^^}")
    answers 403 "http://127.0.0.1:$port/$wrong"
    "$1"
    passed "serves the phones' page, sends a picture over its WebSocket, and refuses a wrong code"
}
