#!/bin/sh
# balance.sh PROGRAM FIRST_SEED SEEDS: runs the bots, and prints the tables of docs/balance.md.
set -eu
program=$1 first=$2 seeds=$3
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# A row of the first table, from what `bot --by trade` prints. That is kept in a file of the row's name.
row() {
    label=$1
    shift
    "$program" bot "$first" --count "$count" "$@" >"$scratch/$label"
    awk -v label="$label" '
        /^By trade/ { part = "trade"; next }
        /^Deaths by depth/ { part = "depth"; next }
        /^Deaths by cause/ { part = "cause"; next }
        /^$/ { part = "" }
        part == "trade" { wins = wins " | " $4 }
        part == "depth" && $1 == 1 { first = $2 }
        part == "cause" && !cause { sub(/ +#*$/, ""); share = $NF; NF -= 2; cause = $0 " " share }
        /^On the levels/ { prizes = $9 }
        /^Of its kills/ { kills = $4 }
        /^The .* bot won/ { runs = $7; all = 100 * $5 / runs }
        /^Median depth/ { median = $3 + 0; stalls = $4 }
        END {
            printf "| %s%s | %.1f%% | %d | %.1f%% | %s | %s | %s | %d |\n",
                label, wins, all, median, 100 * first / runs, prizes, kills, cause, stalls
        }' "$scratch/$label"
}

echo '| Wins | mason | sapper | thief | lamplighter | All | Median depth | Die on level 1 | Prizes taken | Kills by the dungeon | Commonest death | Stalls |'
echo '| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | --- | ---: |'
count=$(((seeds + 3) / 4)) # the expert is that much slower
row expert --by trade,relic,weapon --policy expert
row 'expert without both' --by trade --policy expert --without verb,ground
row 'expert, rank 5' --by trade --policy expert --rank 5
for tricks in verb ground; do
    row "expert, rank 5, without $tricks" --by trade --policy expert --rank 5 --without $tricks
done
row 'expert, rank 5, without both' --by trade --policy expert --rank 5 --without verb,ground
count=$seeds
row careful --by trade,theme,condition,relic,weapon,armour,trait,consumable
row 'careful without verb' --by trade --without verb
for policy in tourist lazy reckless; do
    row $policy --by trade --policy $policy
done

awk '
    function finish() {
        if (subject != "" && subject != "trade")
            printf "| %s | %d | %s %+.1f | %s %+.1f | %s %d |\n",
                subject, count, worst_name, worst, best_name, best, rare_name, rare
        subject = ""
    }
    BEGIN {
        print "\n| Careful | Kinds | Worst, in points | Best | Fewest wins |"
        print "| --- | ---: | --- | --- | --- |"
    }
    /^By / { subject = $2; count = 0; next }
    /^$/ { finish(); part = "" }
    /^Deaths by depth/ { part = "depth"; next }
    part == "depth" { acts[int(($1 - 1) / 3)] += $2; deaths += $2 }
    subject != "" {
        using = ""
        if (subject == "consumable") { using = $NF; NF-- }
        points = $(NF - 1) + 0; wins = (using == "" ? $(NF - 4) : using) + 0; runs = $(NF - 5); NF -= 6
        if (runs < 30) { scarce = scarce (scarce ? ", " : "") $0 " (" runs ")"; next }
        if (!count || points < worst) { worst = points; worst_name = $0 }
        if (!count || points > best) { best = points; best_name = $0 }
        if (!count++ || wins < rare) { rare = wins; rare_name = $0 }
    }
    END {
        if (scarce)
            print "\nLeft out, as had by fewer than 30 runs: " scarce "."
        print "\n| Depths | 1-3 | 4-6 | 7-9 | 10-12 | 13 |\n| --- | ---: | ---: | ---: | ---: | ---: |"
        printf "| Share of careful\047s deaths |"
        for (act = 0; act <= 4; act++)
            printf " %.0f%% |", 100 * acts[act] / deaths
        print ""
    }' "$scratch/careful"

awk '
    /^By (relic|weapon)/ { subject = $2; next }
    /^$/ { subject = "" }
    /^The .* bot won/ { wins = $5 }
    subject != "" {
        with = $(NF - 4); NF -= 6; $1 = $1
        if (with > most[subject] && $0 !~ /^(trowel|mattock|bodkin|wick pole)$/) { most[subject] = with; name[subject] = $0 }
    }
    END {
        printf "\nThe relic in most of the expert\047s wins is the %s, in %.0f%% of them. The weapon is the %s, in %.0f%%.\n",
            name["relic"], 100 * most["relic"] / wins, name["weapon"], 100 * most["weapon"] / wins
    }' "$scratch/expert"

# A build is counted by its pairs of relics.
for trade in mason sapper thief lamplighter; do
    "$program" bot "$first" --count $(((seeds + 15) / 16)) --trade $trade --policy expert --format json
done | awk '
    /"won":true/ {
        wins++
        sub(/.*"relics":\["/, ""); sub(/"\].*/, "")
        count = split($0, relics, /","/)
        for (i = 1; i <= count; i++)
            for (j = 1; j <= count; j++)
                if (relics[i] < relics[j] && ++pairs[relics[i] " and " relics[j]] > most)
                    most = pairs[best = relics[i] " and " relics[j]]
    }
    END { printf "The commonest pair of relics is %s, in %.0f%% of a sample of %d wins.\n", best, 100 * most / wins, wins }'
