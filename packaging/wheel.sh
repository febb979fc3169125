# shellcheck shell=bash
# `./run wheel`: a manylinux wheel for this Python, and its trial. Its work is in the folder $work.

# The wheel holds the system's libffi and libyaml, so their licenses come from the same packages.
add_licenses() {
    local unpacked=$1 library package
    for library in libffi libyaml; do
        package=$(dpkg-query -S "$(realpath "$(cc -print-file-name=$library.so)")")
        install -D -m 644 "/usr/share/doc/${package%%:*}/copyright" \
            "$(echo "$unpacked"/*.dist-info)/licenses/$library"
    done
}

build_wheel() {
    echo "Building the wheel in ${work#"$PWD/"}" >&2
    quietly pip wheel --no-deps --wheel-dir "$work/plain" .
    quietly auditwheel repair --wheel-dir "$work/repaired" "$work"/plain/*.whl
    quietly wheel unpack --dest "$work/unpacked" "$work"/repaired/*.whl
    add_licenses "$work"/unpacked/*
    quietly wheel pack --dest-dir "$work" "$work"/unpacked/*
}

# The interpreter, its standard library, and the shared libraries that those load, less libffi.
make_bare_root() {
    local root=$1 python=$2 library
    library=$("$python" -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')
    mkdir -p "$root"
    {
        echo "$python"
        echo "$library"
        ldd "$python" "$library"/lib-dynload/*.so | grep -oP '\s\K/\S+(?= \()' | sort -u
    } | quietly tar --create --dereference --hard-dereference --file "$root.tar" --exclude='libffi*' \
        --exclude={site-packages,__pycache__,test,'config-*',sitecustomize.py} --files-from -
    tar --extract --file "$root.tar" --directory "$root"
    rm "$root.tar"
}

try_wheel() {
    local root=$work/root python enter=(chroot) hash
    echo "Playing a battle in a root that has only Python" >&2
    python=$(python3 -c 'import os, sys; print(os.path.realpath(sys.executable))')
    make_bare_root "$root" "$python"
    [ -z "$(find "$root" -name 'libffi*' -o -name 'libyaml*')" ] || fail "The root is not bare."
    quietly pip install --no-compile --target "$root/packages" "$1"

    [ "$(id -u)" = 0 ] || enter=(unshare --map-root-user chroot)
    env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin PYTHONPATH=/packages "${enter[@]}" "$root" "$python" \
        -m armymen play kitchen-table --seed 7 --json >"$work/battle.json"
    hash=$(sed -n '$s/.*hash //p' tests/playthroughs/one-page.txt)
    grep -q "\"hash\": *\"$hash\"" "$work/battle.json" ||
        fail "The battle in $work/battle.json is not the recorded one, whose hash is $hash."
}

# Only a wheel that has passed its trial reaches dist/.
make_wheel() {
    local work=$PWD/build/wheel wheel
    command -v dpkg-query >/dev/null || fail "./run wheel needs Debian or Ubuntu."
    need python3-dev python3-venv
    rm -rf "$work"
    pip_install wheel/tools auditwheel patchelf wheel
    local PATH=$work/tools/bin:$PATH
    build_wheel
    wheel=$(echo "$work"/*.whl)
    try_wheel "$wheel"
    mkdir -p dist
    mv "$wheel" dist/
    echo "Built dist/${wheel##*/}"
}
