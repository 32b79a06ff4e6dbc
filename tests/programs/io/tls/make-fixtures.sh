#!/usr/bin/env bash
# Makes fixtures.ts: throwaway keys and certificates for the tests of TLS. Record the answers again afterwards.
set -euo pipefail
output=$(cd "$(dirname "$0")" && pwd)/fixtures.ts
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

touch index.txt
echo 1A00 >serial
cat >ca.cnf <<'END'
[ca]
default_ca = test
[test]
database = index.txt
serial = serial
new_certs_dir = .
default_md = sha256
policy = any
unique_subject = no
[any]
commonName = optional
END

FROM=20200101000000Z
UNTIL=21200101000000Z
AUTHORITY='basicConstraints=critical,CA:true'
LOCAL='subjectAltName=DNS:localhost,IP:127.0.0.1,IP:::1'

# Usage: issue NAME KEY SUBJECT ISSUER EXTENSIONS [FROM UNTIL]
issue() {
  local signer=(-cert "$4.pem" -keyfile "$4.key")
  [[ $4 == "$1" ]] && signer=(-selfsign -keyfile "$2.key")
  openssl req -new -key "$2.key" -subj "$3" -out request.csr
  printf '%b\n' "$5" >extensions.cnf
  openssl ca -batch -notext -preserveDN -config ca.cnf "${signer[@]}" -in request.csr -out "$1.pem" \
    -extfile extensions.cnf -startdate "${6:-$FROM}" -enddate "${7:-$UNTIL}" 2>log || { cat log >&2 && false; }
}

for name in root middle leaf; do
  openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out $name.key
done
openssl genpkey -quiet -algorithm RSA -out rsa.key
openssl ec -in leaf.key -out leafSec1.key 2>log
openssl rsa -in rsa.key -traditional -out rsaPkcs1.key 2>log

issue root root '/O=nts tests/CN=Test root' root "$AUTHORITY"
issue middle middle '/O=nts tests/CN=Test intermediate' root "$AUTHORITY"
issue localhost leaf '/O=nts tests/OU=one/OU=two/CN=localhost' root "$LOCAL\nextendedKeyUsage=serverAuth"
issue rsa rsa /CN=localhost middle "$LOCAL"
issue other leaf /CN=other root 'subjectAltName=DNS:other.test,DNS:*.wild.test'
issue client leaf /CN=client root 'extendedKeyUsage=clientAuth'
issue selfSigned leaf /CN=localhost selfSigned "$LOCAL"
issue expired leaf /CN=localhost root "$LOCAL" $FROM 20200102000000Z
issue early leaf /CN=localhost root "$LOCAL" 21190101000000Z

{
  echo '// TEST KEYS, made by make-fixtures.sh. They are public, and protect nothing.'
  for file in *.key; do
    [[ $file == root.key || $file == middle.key ]] && continue
    printf '\nexport const %sKey = `%s\n`;\n' "${file%.key}" "$(cat "$file")"
  done
  for file in [a-z]*.pem; do
    printf '\nexport const %s = `%s\n`;\n' "${file%.pem}" "$(cat "$file")"
  done
} >"$output"
