"""The shapes that orders come in. `reading/patterns.py` explains the notation."""

WHO = "[[have|order|tell|let|send] [general|lord|lady] {who} [to|is to|must|should]]"
MEN = "[more] [men|troops|soldiers|warriors|spears]"
IN = "(in|at|from)"
POINTS = "[points|point|pts|rice|beans|bean]"
ALWAYS = "[{always=always}]"
LASTING = "[{always=from now on|always}|this (turn|half-season|time)]"
FORT = "(fort|castle|fortress)"
THERE = "({place}|it|there|here|[this|that] province)"

_MOVE = "(march~|move~|go|goes|travel~|head~|advance~|proceed~|sail~|return~|walk~|continue~|push~)"
_HASTE = "{forced=[by|with|at|as|using] [a|an] (forced (march|pace)|force march|extra move|full speed|double time)}"
_ROUTE = (
    "[back|on|north|south|east|west]"
    " <from {origin:place}; (to|into|towards|toward|for|onto|on|upon) ([[on] to] {route:place})+;"
    f" (via|through|by way of|over|across) ({{via:place}})+; {_HASTE}; (with|taking) {{count}} {MEN};"
    " (by|over) (sea|trail|pass)>"
)
_RAISE = "(raise~|recruit~|levy~|muster~|hire~|buy~|train~) [an army of]"
_FOR = "[(for|under|led by|[and] give them to) {who}]"
_PRICE = "[(for|costing|at a cost of) {price:count} (points|point|pts|rice|beans)]"
_BUILD = "(build~|construct~|erect~|(start~|begin~) [building|work on|construction of]|found~|raise~)"
_TAKE = "(take~|conquer~|seize~|capture~|retake~|recapture~|take~ over)"
_ELSE = (
    "[[or] (else|otherwise|failing that|or|if (refused|they refuse|he refuses|she refuses|it refuses))"
    " [by|take~|demand~] {fallback:terms} [them|ruler]]"
)
_GRADE = "[by|with|on|through] [a] {grade}"
_GIVING = "[and] (giving|give|gives|offering|offer|sending|send|with) {hostage:person} [as [a] hostage]"
_OR_BETTER = "[odds] [or (better|more)]"
_GIVEN = "(at|with|if (he|she) has|if odds are) [odds of] [at least]"
_SAYING = "[saying|that says|reading] {text}"
_WITH = "(with|using|by) [a|an] {tactic}"
_IN_BATTLE = "(if|when) (attacked|there is a battle|it comes to battle)"
_IN_DEFEAT = "(if|when) (beaten|defeated|necessary|needed|[he|she] (lose|loses))"

RAISE = (
    f"{WHO} [spend~ {{price:count}} {POINTS} to] {_RAISE} {{men}} {MEN} [{IN} {{place}}|here|there] {_PRICE} {_FOR}",
    f"[in|at] {{place}} {_RAISE} {{men}} {MEN} {_FOR}",
    f"{WHO} spend~ {{price:count}} {POINTS} on [raising] (men|troops|soldiers|an army) [{IN} {{place}}] {_FOR}",
)
RAISE_SEVERAL = (f"{_RAISE} {{first:count}} {MEN} {IN} {{start:place}} [and] ({{count}} {MEN} {IN} {{place}})+",)
BUILD = (
    f"{_BUILD} [a|an] [new] {{work}} [in|at] {{place}}",
    f"[in|at] {{place}} {_BUILD} [a|an] [new] {{work}}",
    "(upgrade~|extend~) [castle (in|at)] {place} (to|into) [a] {work}",
)
RESTORE = (f"(restore~|repair~|recommission~|rebuild~) {FORT} (in|at|of) {{place}}",)
ABANDON = (f"(abandon~|give~ up) {FORT} (in|at|of) {{place}}",)
SHOW = ("(pay~ for|hold~|throw~|host~|give~|send~|make~|buy~) [a|an] [great|grand] {expenditure} [(to|for) {court}]",)
PAY = (
    f"(pay~|give~|send~|transfer~) {{points}} {POINTS} to {{team}}",
    f"(pay~|give~|send~|bribe~) {{team}} [with] {{points}} {POINTS}",
)
UPKEEP = ("(pay~ upkeep|keep~ up|upkeep priority) [first] [in|for] ({places:place})+",)
ALLY = (
    f"(ally~|ally~ ourselves) (with|to) {{team}} [{_GRADE}] [{_GIVING}]",
    f"(swear~|sign~|form~|make~|offer~|propose~|accept~|give~) [a|an] (alliance|{{grade}}) (with|to|from|of) {{team}}"
    f" [{_GRADE}] [{_GIVING}]",
)
BREAK = (
    "break~ with {team}",
    "(break~|end~|renounce~|withdraw~|decline~|reject~) (alliance|treaty|ties|offer|vassalage) (with|to|from) {team}",
)
PASSAGE = (
    "(grant~|give~|allow~|{denied=deny~|refuse~|revoke~|withdraw~})"
    " ([free] passage (to|for|from) {team}|{team} passage)",
    "(let~|allow~) {team} ([to] (pass|march) [through]|through) [land|lands|territory|provinces]",
)
RELEASE = ("(release~|free~) [hostage] {hostage:person}",)
ANSWER = (
    "(accept~|submit~ to|{refused=refuse~|reject~|never accept}) vassalage",
    "(submit~|{refused=refuse~ [to submit]}) if conquered",
    "if conquered (submit~|{refused=refuse~ [to submit]})",
    "{refused=never submit~|refuse~ to submit}",
)
RELAY = ("[{stopped=stop~|do not|don't}] relay~ [allied] (smoke [signals]|signals)",)
MARCH = (
    f"{WHO} [{{forced=force|forced|[makes] a forced}}] {_MOVE} {_ROUTE}",
    f"[{{forced=force}}] (march~|move~|send~) {{who}} {_ROUTE}",
    f"{WHO} (lead~|take~|bring~) ({{count}} {MEN}|[his|her] (army|men|troops)) {_ROUTE}",
    f"{{who}} (and|with) {{companion:who}} [{{forced=force}}] {_MOVE} {_ROUTE}",
    f"{{who}} [[from] {{origin:place}}] (to|{{arrow}}) ([to] {{route:place}})+ [{_HASTE}]",
)
HOLD = (
    f"{WHO} (hold~|stay~|wait~|remain~|stand~) [put|fast|position|ground|here|there|[at] home|[in|at] {{place}}]",
    f"{WHO} ((do|does) nothing|rally~ [his|her] (army|mutineers))",
    f"{WHO} {{defend=defend~|guard~|protect~}} {{place}} [{_WITH}]",
)
JOIN = (
    f"{WHO} (join~ [up with|forces with]|follow~|serve~ under|merge~ with|accompany~|(go|goes) with) {{leader:person}}",
)
PART = (f"{WHO} (leave~ (army|{{leader:person}})|split~ off [from {{leader:person}}]|go alone|goes alone)",)
COLLECT = (
    f"{WHO} (collect~|gather~ [up]|pick~ up|rally~|take~ command of)"
    f" ({{count}} {MEN}|all [of] {MEN}|men|troops|garrison|them|everyone) [{IN} {{place}}|here|there]",
    f"{WHO} take~ garrison [(of|in|at|from) {{place}}]",
)
LEAVE = (
    f"{WHO} (leave~|drop~ [off]|detach~|station~) [a (garrison|detachment) of] ({{count}}|all [his|her]) {MEN} [behind]"
    " [(in|at) {place}|here|there] [as a (garrison|detachment)]",
)
EXTORT = (f"{WHO} extort~ [[a bean|beans] from|in] [{THERE}] [on way|in passing]",)
LOOT = (f"{WHO} (loot~|pillage~|plunder~|sack~) [in] [{THERE}]",)
REST = (f"{WHO} rest~ [[his|her] (men|army|troops)] [[in|at] {THERE}]",)
TAKE = (
    f"{WHO} {_TAKE} {THERE} [from {{holder:team}}]"
    f" [[as|by|for|with] [a] {{terms}}|{{annex=[and] exile~ [its] ruler}}] {_ELSE}",
    f"{WHO} (take~|exact~|demand~) [a] {{terms}} [(from|of|in) {THERE}] {_ELSE}",
    f"{WHO} (vassalize~|vassalise~|subjugate~|{{annex=annex~|exile~ ruler of}}) {THERE} {_ELSE}",
)
ATTACK = (f"{WHO} (attack~|invade~|assault~|storm~) {{place}} <{_WITH}; with {{who}}; with {{count}} {MEN}>",)
SEEK = (
    f"{WHO} {ALWAYS} (seek~|give~|offer~) (battle|combat|a fight)"
    f" [[only] at [odds of] {{stance}} {_OR_BETTER}] {LASTING}",
    f"{WHO} {ALWAYS} [only] (seek~ [battle]|fight~|engage~) [only] {_GIVEN} {{stance}} {_OR_BETTER} {LASTING}",
    f"{WHO} {{avoid=[do|does] not|don't|doesn't}} (engage|fight|seek battle|give battle) {LASTING}",
    f"{WHO} {ALWAYS} {{avoid=avoid~|evade~|refuse~}} [any|all] (battle|battles|combat|fights|fighting) {LASTING}",
)
TACTIC = (
    f"[{_IN_BATTLE}] {WHO} {ALWAYS} ({{attack=attack~}}|{{defend=defend~}}|fight~) {_WITH} {LASTING} [{_IN_BATTLE}]",
    f"{WHO} {ALWAYS} (use~|(tactic|tactics) [is]) {{tactic}}"
    f" [(to|when|in|on) ({{attack=attack~}}|{{defend=defend~|defence|defense}})] {LASTING}",
    f"{{defend=(if|when) attacked}} {WHO} {ALWAYS} use~ {{tactic}} {LASTING}",
    f"{WHO} {ALWAYS} use~ {{tactic}} {{defend=(if|when) attacked}}",
)
RETREAT = (
    f"[{_IN_DEFEAT}] {WHO} {ALWAYS} (retreat~|fall~ back) ([to|towards] home|(to|towards) ([or] {{places:place}})+)"
    f" {LASTING} [{_IN_DEFEAT}]",
)
PASSES = (f"{WHO} {ALWAYS} (cross~|take~) (pass|passes) ({{fast=fast|quickly}}|slow|slowly) {LASTING}",)
SEND = (
    f"{WHO} (send~ [a|his|her] (message|messenger|word|letter) to|write~ to|tell~|message~) {{recipient}} {_SAYING}",
    "[from] {who} to {recipient} {text}",
    f"(message|messenger|letter) [from {{who}}] to {{recipient}} {_SAYING}",
)
SIGNAL = (
    f"{WHO} (signal~ [to]|send~ [a] (smoke [signal]|signal) to) {{recipient}} {_SAYING}",
    f"smoke [signal] [from {{who}}] to {{recipient}} {_SAYING}",
)
