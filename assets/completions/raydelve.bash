# Written by `make generated` from the tables in src/cli/parse/.
_raydelve() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local subcommand= word words= files= subcommands='play map explain scout bot scores record replay review practice lesson config'
    if [[ $current == = ]]; then
        previous+== current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}=
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $subcommand && " $subcommands " == *" $word "* ]] && subcommand=$word subcommands=
    done
    [[ $subcommand == replay && $current != -* ]] && files=yes
    case ${subcommand:-play} in
    play)
        words=$subcommands
        [[ $current == -* ]] && words=' --seed --new --daily --trade --rank --wander --plain --depth --side --theme --size --rooms --room-size --layout --shapes --cells --connect --loops --prefab --from --bare --ascii --colour --palette --effects --mouse --cards --help --version'
        case $previous in
        --seed= | --seed | -s) words='' files= ;;
        --trade= | --trade) words='mason sapper thief lamplighter' files= ;;
        --rank= | --rank) words='' files= ;;
        --depth= | --depth) words='' files= ;;
        --side= | --side) words='a b' files= ;;
        --theme= | --theme) words='cellars beds laundry ice works foundry registry galleries plumb' files= ;;
        --size= | --size) words='' files= ;;
        --rooms= | --rooms) words='' files= ;;
        --room-size= | --room-size) words='' files= ;;
        --layout= | --layout) words='scatter merge bsp cave' files= ;;
        --shapes= | --shapes) words='rect circle hex ring cross apse cave' files= ;;
        --cells= | --cells) words='tall square' files= ;;
        --connect= | --connect) words='nearest random tree' files= ;;
        --loops= | --loops) words='' files= ;;
        --prefab= | --prefab) words= files=yes ;;
        --from= | --from) words= files=yes ;;
        --ascii=) words='off on' files= ;;
        --colour= | --colour) words='auto none basic full' files= ;;
        --palette= | --palette) words='standard colour-blind' files= ;;
        --effects=) words='on off' files= ;;
        --mouse=) words='on off' files= ;;
        --cards= | --cards) words='once always' files= ;;
        esac
        ;;
    map)
        words=$subcommands
        [[ $current == -* ]] && words=' --seed --new --daily --count --format --output --depth --side --theme --size --rooms --room-size --layout --shapes --cells --connect --loops --prefab --from --bare --players --ascii --colour --help --version'
        case $previous in
        --seed= | --seed | -s) words='' files= ;;
        --count= | --count) words='' files= ;;
        --format= | --format) words='text json svg dot tmx stats' files= ;;
        --output= | --output | -o) words= files=yes ;;
        --depth= | --depth) words='' files= ;;
        --side= | --side) words='a b' files= ;;
        --theme= | --theme) words='cellars beds laundry ice works foundry registry galleries plumb' files= ;;
        --size= | --size) words='' files= ;;
        --rooms= | --rooms) words='' files= ;;
        --room-size= | --room-size) words='' files= ;;
        --layout= | --layout) words='scatter merge bsp cave' files= ;;
        --shapes= | --shapes) words='rect circle hex ring cross apse cave' files= ;;
        --cells= | --cells) words='tall square' files= ;;
        --connect= | --connect) words='nearest random tree' files= ;;
        --loops= | --loops) words='' files= ;;
        --prefab= | --prefab) words= files=yes ;;
        --from= | --from) words= files=yes ;;
        --ascii=) words='off on' files= ;;
        --colour= | --colour) words='auto none basic full' files= ;;
        esac
        ;;
    explain)
        words=$subcommands
        [[ $current == -* ]] && words=' --seed --new --daily --format --output --depth --side --theme --size --rooms --room-size --layout --shapes --cells --connect --loops --prefab --from --bare --ascii --colour --palette --effects --mouse --cards --help --version'
        case $previous in
        --seed= | --seed | -s) words='' files= ;;
        --format= | --format) words='text svg' files= ;;
        --output= | --output | -o) words= files=yes ;;
        --depth= | --depth) words='' files= ;;
        --side= | --side) words='a b' files= ;;
        --theme= | --theme) words='cellars beds laundry ice works foundry registry galleries plumb' files= ;;
        --size= | --size) words='' files= ;;
        --rooms= | --rooms) words='' files= ;;
        --room-size= | --room-size) words='' files= ;;
        --layout= | --layout) words='scatter merge bsp cave' files= ;;
        --shapes= | --shapes) words='rect circle hex ring cross apse cave' files= ;;
        --cells= | --cells) words='tall square' files= ;;
        --connect= | --connect) words='nearest random tree' files= ;;
        --loops= | --loops) words='' files= ;;
        --prefab= | --prefab) words= files=yes ;;
        --from= | --from) words= files=yes ;;
        --ascii=) words='off on' files= ;;
        --colour= | --colour) words='auto none basic full' files= ;;
        --palette= | --palette) words='standard colour-blind' files= ;;
        --effects=) words='on off' files= ;;
        --mouse=) words='on off' files= ;;
        --cards= | --cards) words='once always' files= ;;
        esac
        ;;
    scout)
        words=$subcommands
        [[ $current == -* ]] && words=' --seed --new --daily --count --find --limit --threads --format --output --depth --help --version'
        case $previous in
        --seed= | --seed | -s) words='' files= ;;
        --count= | --count) words='' files= ;;
        --find= | --find) words='' files= ;;
        --limit= | --limit) words='' files= ;;
        --threads= | --threads) words='' files= ;;
        --format= | --format) words='text json csv' files= ;;
        --output= | --output | -o) words= files=yes ;;
        --depth= | --depth) words='' files= ;;
        esac
        ;;
    bot)
        words=$subcommands
        [[ $current == -* ]] && words=' --seed --new --daily --trade --rank --count --policy --without --by --watch --threads --format --output --ascii --colour --palette --effects --mouse --cards --help --version'
        case $previous in
        --seed= | --seed | -s) words='' files= ;;
        --trade= | --trade) words='mason sapper thief lamplighter' files= ;;
        --rank= | --rank) words='' files= ;;
        --count= | --count) words='' files= ;;
        --policy= | --policy) words='careful tourist lazy reckless expert' files= ;;
        --without= | --without) words='verb ground' files= ;;
        --by= | --by) words='trade rank theme condition relic weapon armour trait consumable' files= ;;
        --threads= | --threads) words='' files= ;;
        --format= | --format) words='text json' files= ;;
        --output= | --output | -o) words= files=yes ;;
        --ascii=) words='off on' files= ;;
        --colour= | --colour) words='auto none basic full' files= ;;
        --palette= | --palette) words='standard colour-blind' files= ;;
        --effects=) words='on off' files= ;;
        --mouse=) words='on off' files= ;;
        --cards= | --cards) words='once always' files= ;;
        esac
        ;;
    scores)
        words=$subcommands
        [[ $current == -* ]] && words=' --format --output --help --version'
        case $previous in
        --format= | --format) words='text json' files= ;;
        --output= | --output | -o) words= files=yes ;;
        esac
        ;;
    record)
        words=$subcommands
        [[ $current == -* ]] && words=' --format --output --help --version'
        case $previous in
        --format= | --format) words='text json' files= ;;
        --output= | --output | -o) words= files=yes ;;
        esac
        ;;
    replay)
        words=$subcommands
        [[ $current == -* ]] && words=' --seed --format --output --ascii --colour --palette --effects --mouse --cards --help --version'
        case $previous in
        --seed= | --seed | -s) words='' files= ;;
        --format= | --format) words='cast' files= ;;
        --output= | --output | -o) words= files=yes ;;
        --ascii=) words='off on' files= ;;
        --colour= | --colour) words='auto none basic full' files= ;;
        --palette= | --palette) words='standard colour-blind' files= ;;
        --effects=) words='on off' files= ;;
        --mouse=) words='on off' files= ;;
        --cards= | --cards) words='once always' files= ;;
        esac
        ;;
    review)
        words=$subcommands
        [[ $current == -* ]] && words=' --seed --format --output --help --version'
        case $previous in
        --seed= | --seed | -s) words='' files= ;;
        --format= | --format) words='text json' files= ;;
        --output= | --output | -o) words= files=yes ;;
        esac
        ;;
    practice)
        words=$subcommands
        [[ $current == -* ]] && words=' --seed --plain --turn --ascii --colour --palette --effects --mouse --cards --help --version'
        case $previous in
        --seed= | --seed | -s) words='' files= ;;
        --turn= | --turn) words='' files= ;;
        --ascii=) words='off on' files= ;;
        --colour= | --colour) words='auto none basic full' files= ;;
        --palette= | --palette) words='standard colour-blind' files= ;;
        --effects=) words='on off' files= ;;
        --mouse=) words='on off' files= ;;
        --cards= | --cards) words='once always' files= ;;
        esac
        ;;
    lesson)
        words=$subcommands
        [[ $current == -* ]] && words=' --plain --ascii --colour --palette --effects --mouse --cards --help --version'
        case $previous in
        --ascii=) words='off on' files= ;;
        --colour= | --colour) words='auto none basic full' files= ;;
        --palette= | --palette) words='standard colour-blind' files= ;;
        --effects=) words='on off' files= ;;
        --mouse=) words='on off' files= ;;
        --cards= | --cards) words='once always' files= ;;
        esac
        ;;
    config)
        words=$subcommands
        [[ $current == -* ]] && words=' --help --version'
        case $previous in
        esac
        ;;
    esac
    local IFS=$' \n'
    COMPREPLY=($(compgen -W "$words" -- "$current"))
    [[ $files ]] || return 0
    compopt -o filenames 2>/dev/null
    IFS=$'\n'
    COMPREPLY=($(compgen -f -- "$current"))
}
complete -F _raydelve raydelve
