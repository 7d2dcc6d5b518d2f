# Wraps the tree that packaging/formats/rpm has staged, and compiles nothing.
Name: parlour
Version: %{parlour_version}
Release: 1
Summary: Three quick tabletop games on one screen
License: MIT AND MIT-Modern-Variant AND BSD-3-Clause AND Zlib AND FTL AND LGPL-2.1-or-later AND Unicode-DFS-2015 AND OFL-1.1 AND blessing
# Loaded on need, to find fonts for names in other scripts.
Recommends: fontconfig

# The game's own copies of FriBidi and libqrencode are neither offered to other packages nor asked of them.
%global __provides_exclude ^lib(fribidi|qrencode)
%global __requires_exclude ^lib(fribidi|qrencode)

%description
In Eureka, players pour balls from tube to tube until they match a card. In
Card Dressage they turn all cards face up, and in Ghost Blitz they grab the
one item that a card points at.

Play alone, against bots, or in a race of up to eight players with mice, keys,
gamepads, touch or their phones, which need only a browser. parlour-cli plays
and solves the games in a terminal.

%install
cp -a "%{parlour_stage}/." "%{buildroot}"

# The folders that other packages share are not ours to list.
%files
/usr/bin/*
/usr/lib/parlour
/usr/share/parlour
/usr/share/applications/*
/usr/share/icons/hicolor/*/apps/*
/usr/share/metainfo/*
/usr/share/mime/packages/*
/usr/share/man/man6/*
%license /usr/share/licenses/parlour
