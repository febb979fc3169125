# shellcheck shell=bash
# libffi, libyaml and Lua for other platforms, from Debian's packages. They are unpacked or built in
# the folder $work, and the machine's own apt learns nothing of them.

# apt-get with a state of its own, which reads the machine's Debian sources for other architectures.
# With $sources_only, it reads only the lists of source packages.
foreign_apt() {
    local state=$work/apt
    if [ ! -f "$state/updated" ]; then
        mkdir -p "$state/lists/partial" "$state/archives/partial"
        : >"$state/status"
        # shellcheck disable=SC2016 # apt fills these in.
        apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' 'Component: main' |
            sort -u | sed 's/.*/deb & main\ndeb-src & main/' >"$state/sources.list"
        [ -z "${sources_only:-}" ] || sed -i '/^deb /d' "$state/sources.list"
        [ -s "$state/sources.list" ] || fail "apt knows none of Debian's sources: run apt-get update"
        cat >"$state/apt.conf" <<END
#clear APT::Update;
#clear APT::Architectures;
#clear Acquire::IndexTargets::deb::DEP-11;
APT::Architectures { "i386"; "arm64"; "s390x"; };
Dir::State "$state";
Dir::State::status "$state/status";
Dir::Cache "$state";
Dir::Etc::SourceList "$state/sources.list";
Dir::Etc::SourceParts "-";
END
        quietly apt-get -c "$state/apt.conf" update --error-on=any
        touch "$state/updated"
    fi
    quietly apt-get -c "$state/apt.conf" "$@"
}

unpack_debian_libraries() {
    local architecture=$1 package
    foreign_apt download {libffi8,libffi-dev,libyaml-0-2,libyaml-dev}":$architecture"
    for package in *.deb; do
        dpkg-deb --extract "$package" .
    done
}

describe_library() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: %s\nLibs: %s\n' "$1" "$1" "$2" "$3" "$4" \
        >"lib/pkgconfig/$1.pc"
}

unpack_source() {
    foreign_apt source --download-only "$1"
    mkdir "$1"
    tar -xf "$1"_*.orig.tar.gz -C "$1" --strip-components=1
}

# Takes the archiver, and then the compiler with its flags. With no archiver, objects are linked.
build_libyaml() {
    local major minor patch libraries="-L$PWD/lib -lyaml"
    mkdir -p lib/pkgconfig
    unpack_source libyaml
    IFS=. read -r major minor patch < <(sed -n 's/^Version: \(.*\)-.*/\1/p' libyaml_*.dsc)
    quietly "${@:2}" -O2 -c -Ilibyaml/include -DYAML_DECLARE_STATIC "-DYAML_VERSION_MAJOR=$major" \
        "-DYAML_VERSION_MINOR=$minor" "-DYAML_VERSION_PATCH=$patch" \
        "-DYAML_VERSION_STRING=\"$major.$minor.$patch\"" libyaml/src/*.c
    if [ -n "$1" ]; then "$1" rcs lib/libyaml.a ./*.o; else libraries=$(echo "$PWD"/*.o); fi
    describe_library yaml-0.1 "$major.$minor.$patch" "-I$PWD/libyaml/include -DYAML_DECLARE_STATIC" \
        "$libraries"
}

# libffi and libyaml are static, so that a DLL needs no others beside it.
build_windows_libraries() {
    local host=x86_64-w64-mingw32 cc=$1 file parts=()

    unpack_source libffi
    quietly env -C libffi ./configure --host=$host "CC=$cc" "--prefix=$PWD" --disable-shared \
        --disable-docs --disable-multi-os-directory --disable-builddir
    quietly make -C libffi install

    build_libyaml $host-ar "$cc"

    unpack_source lua5.4
    for file in lua5.4/src/*.c; do
        [[ $file = */lua.c || $file = */luac.c ]] || parts+=("$file")
    done
    quietly "$cc" -O1 -shared -DLUA_BUILD_AS_DLL -o lua54.dll "${parts[@]}" \
        -Wl,--out-implib,lib/liblua54.dll.a
    quietly "$cc" -O1 -DLUA_BUILD_AS_DLL -o lua.exe lua5.4/src/lua.c lua54.dll
    describe_library lua5.4 5.4 "-I$PWD/lua5.4/src" "-L$PWD/lib -llua54"
}

# Runs one of the above in a new folder, unless it has finished there before.
provide() (
    local folder=$1
    shift
    [ ! -f "$folder/provided" ] || return 0
    echo "Fetching libraries into ${folder#"$PWD/"}" >&2
    rm -rf "$folder"
    mkdir -p "$folder"
    cd "$folder" || return
    "$@"
    touch provided
)
