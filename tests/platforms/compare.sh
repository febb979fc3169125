# shellcheck shell=bash
# `./run platforms`: builds for each platform, and compares all that it says and writes with the
# first. ./run reads this file in, and lends it its functions.
work=$PWD/build/platforms
source tests/platforms/libraries.sh
source tests/platforms/targets.sh
source tests/platforms/windows.sh

# Windows prints its own line endings. Files are compared as they are.
say() {
    "${runner[@]}" "$1$suffix" "${@:2}" </dev/null | tr -d '\r'
}

same() {
    diff -ru "$1" "$2" | head -n 20 >&2 || fail "$2 differs from $1"
}

check_playthroughs() {
    local programs=$1 record scenario seed
    for record in tests/playthroughs/*.txt; do
        read -r scenario seed <"$record"
        { echo "$scenario $seed" && say "$programs/examples/narrate" "$scenario" "$seed"; } \
            >"$programs/story.txt"
        same "$record" "$programs/story.txt"
    done
}

# Leaves in said/ all that the platform says and writes.
testify() {
    local programs=$1 said=$1/said
    rm -rf "$said"
    mkdir -p "$said/fixtures" "$said/files"
    say "$programs/tests/platforms/battles" >"$said/battles.txt"
    say "$programs/tests/platforms/files" "$said/files"
    [ -f "$said/files/Zoë 兵 🎲.yaml" ] || fail "$said/files lacks the file with a name in UTF-8"
    say "$programs/tests/fixtures/write-fixtures" "$said/fixtures" >"$said/fixtures/hashes.txt"
}

# Prints the hash of each file in a folder, and of its game played out.
reopen() {
    local programs=$1 folder=$2 files
    mapfile -t files < <(cut -d ' ' -f 2 "$folder/hashes.txt")
    say "$programs/tests/platforms/reopen" "$folder" "${files[@]}"
}

# Each opens what the other wrote, and what every release has kept.
exchange_files() {
    local programs=$1 first=$2 folder
    for folder in "$first/said/fixtures" tests/fixtures/*/; do
        reopen "$programs" "$folder" >"$programs/theirs.txt"
        same "$folder/hashes.txt" <(grep -v 'played out' "$programs/theirs.txt")
        cat "$programs/theirs.txt" >>"$programs/said/reopened.txt"
    done
    local runner=(env) suffix=
    reopen "$first" "$programs/said/fixtures" >>"$programs/said/reopened.txt"
}

check_platform() {
    local name=$1 programs=build/platforms/$1 first=build/platforms/${all_platforms[0]}
    local began=$SECONDS built runner suffix
    build_for "$name"
    built=$SECONDS
    check_playthroughs "$programs"
    testify "$programs"
    exchange_files "$programs" "$first"
    [ "$programs" = "$first" ] || same "$first/said" "$programs/said"
    [ "$name" != windows ] || check_windows "$programs"
    echo "$name agrees: built in $((built - began)) s, ran in $((SECONDS - built)) s"
}

compare_platforms() {
    local name
    for name; do
        [[ " ${all_platforms[*]} " = *" $name "* ]] ||
            fail "No platform is named $name. There are: ${all_platforms[*]}"
    done
    (($#)) || set -- "${all_platforms[@]}"
    mkdir -p "$work"
    check_platform "${all_platforms[0]}"
    for name; do
        [ "$name" = "${all_platforms[0]}" ] || check_platform "$name"
    done
}
