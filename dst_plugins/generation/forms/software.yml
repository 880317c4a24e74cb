file a bug:
  openers: "found a bug | I want to report an issue | something's broken in the app"
  several: "{summary} on {platform} since {broken_version} | fine in {working_version}, broken in {broken_version} | {severity} bug, {summary}, [reproducible=yes: happens every time] | {platform}, {severity}, [workaround=no: no way round it]"
  chatter: "lost 2 hours to this | otherwise love the product | Dmitri on my team spotted it"
  slots:
    summary:
      names: "title | issue_summary"
      about: "One-line description of the bug."
      examples: "a blank screen after login | export hanging | duplicate notifications | search returning nothing | wrong totals | a crash on save | dark mode flicker | uploads timing out"
      asks: "What's the problem? | Summarise the bug."
      says: "I'm seeing {} | the issue is {} | {}, basically"
    platform:
      names: "os | environment"
      about: "operating system"
      values: {windows: "Win 11 | Win10", macos: "Mac | OS X", linux: "Ubuntu | Fedora", ios: "iPhone | iPad", android: "Pixel | Galaxy"}
      asks: "Which platform? | What OS?"
      says: "on {} | I'm using {} | {} build"
    broken_version:
      names: "affects_version | foundIn"
      about: "version showing the bug"
      pattern: "#.#.# | v#.##"
      asks: "Which version has the bug? | What version are you on?"
      says: "broken in {} | started with {} | {} is the bad one"
    working_version:
      names: "last_good_version | workedIn"
      about: "last version without the bug"
      pattern: "#.#.# | v#.##"
      asks: "Last version that worked? | When was it fine?"
      says: "it worked in {} | {} was fine | never saw it on {}"
    severity:
      names: "impact | sev"
      about: "how serious it is"
      values: {minor: "cosmetic | trivial", major: "serious | significant", critical: "blocker | showstopper"}
      implied: {critical: "the whole company can't work", minor: "it's only a niggle"}
      asks: "How severe? | Minor, major or critical?"
      says: "I'd say {} | mark it {} | {} for us"
    reproducible:
      names: "can_reproduce | repro"
      about: "The bug can be triggered reliably."
      asks: "Can you reproduce it? | Does it happen every time?"
      yes: "every single time | never fails to happen | I can trigger it on demand | repros reliably"
      no: "only saw it once | can't make it happen again | totally random | no repro"
    workaround:
      names: "has_workaround | mitigated"
      about: "a workaround exists"
      asks: "Is there a workaround? | Can you get round it?"
      yes: "restarting gets me past it | I've found a way round | not stuck, the web version works | there's a hack for now"
      no: "nothing I try helps | no way round it | no workaround | completely stuck"
    fix_eta:
      about: "when a fix is expected"
      requests: "when will it be fixed | any ETA?"
provision a server:
  openers: "spin up a VM | I need a new instance | create a server"
  several: "{cpus} cores and {memory} gigs in {region} | {image} box called {hostname} | {memory} GB, {cpus} vCPU, [public_ip=no: internal only] | {hostname} in {region}, [backups=yes: with snapshots]"
  chatter: "our cloud bill hit 12k | the old one has been up 900 days | Terraform and I aren't speaking"
  slots:
    hostname:
      names: "instance_name | label"
      about: "name of the new machine"
      examples: "web-01 | build-runner | db-replica | gandalf | cache2 | api-blue | scratchbox | ml-worker-3"
      asks: "What should it be called? | Hostname?"
      says: "call it {} | hostname {} | {} for the name"
    cpus:
      names: "vcpus | coreCount"
      about: "Number of virtual CPUs."
      range: "2 64"
      unit: "cores | vCPU"
      asks: "How many cores? | vCPU count?"
      says: "{} cores | give it {} CPUs | {} vcpu"
    memory:
      names: "ram_gb | memoryGiB"
      about: "Memory in gigabytes."
      range: "2 256"
      unit: "GB | gigs"
      asks: "How much RAM? | Memory size?"
      says: "{} GB of RAM | {} gigs memory | RAM at {}"
      offers: "I'd recommend {} GB of memory. Okay?"
    region:
      names: "datacenter | location"
      about: "where it is hosted"
      values: {europe: "EU | Frankfurt", america: "US | Virginia", asia: "APAC | Singapore"}
      implied: {europe: "the data has to stay in Germany"}
      asks: "Which region? | Where should it run?"
      says: "in {} | host it in {} | {} region"
      any: "any region | wherever's cheapest"
    image:
      names: "os_image | distro"
      about: "operating system image"
      values: {ubuntu: "Jammy | Ubuntu LTS", debian: "Bookworm", windows: "Windows Server | Win Server", rhel: "Red Hat | RHEL 9"}
      asks: "Which image? | What OS?"
      says: "running {} | put {} on it | {} image"
    public_ip:
      names: "assign_public_ip | internetFacing"
      about: "machine gets a public address"
      asks: "Assign a public IP? | Should it be reachable from the internet?"
      yes: "needs a public IP | customers have to reach it | internet facing | not just internal"
      no: "private network only | don't expose it | no public address | VPN access is enough"
    backups:
      names: "enable_backups | snapshots"
      about: "take automatic backups"
      asks: "Enable backups? | Want automatic snapshots?"
      yes: "nightly snapshots | we can't afford to lose the data | backups on | back it up"
      no: "it's throwaway | no backups | nothing on it worth saving | skip snapshots"
    cost:
      about: "monthly cost"
      requests: "what will it cost a month | how much is that?"
open a pull request:
  openers: "open a PR | I want to get my changes merged | create a merge request"
  several: "merge {source_branch} into {target_branch} | into {target_branch} from {source_branch}, {reviewer} to review | {strategy} it, [draft=yes: as a draft], closes {ticket} | PR for {source_branch}, [delete_branch=yes: tidy the branch after]"
  chatter: "it's only 1400 lines | CI was flaky all morning | works on my machine"
  slots:
    source_branch:
      names: "head | from_branch"
      about: "Branch containing the changes."
      examples: "fix-login | develop | feature-search | hotfix-221 | staging | refactor-auth | bump-deps | next"
      asks: "Which branch has your changes? | Source branch?"
      says: "my work is on {} | from {} | {} has the commits"
    target_branch:
      names: "base | into_branch"
      about: "Branch the changes go into."
      examples: "main | master | develop | release-4 | staging | trunk | stable | next"
      asks: "Merge into which branch? | Base branch?"
      says: "into {} | against {} | {} is the base"
      offers: "Shall I target {}?"
    reviewer:
      names: "requested_reviewer | assignee"
      about: "who should review"
      kind: username
      asks: "Who should review? | Reviewer?"
      says: "ask {} to review | {} should look at it | tag {}"
      any: "anyone can review | whoever's free"
    ticket:
      names: "linked_issue | jiraKey"
      about: "issue it closes"
      pattern: "???-### | ??-####"
      asks: "Linked ticket? | Which issue does it close?"
      says: "closes {} | it's for {} | {} is the ticket"
    strategy:
      names: "merge_method | mergeStyle"
      about: "how the commits are merged"
      values: {squash: "squash and merge | flatten", rebase: "rebase and merge | fast-forward", merge_commit: "merge commit | no-ff"}
      implied: {squash: "collapse it all into a single commit", rebase: "replay my commits on top"}
      asks: "Squash, rebase or merge commit? | Merge method?"
      says: "use {} | {} please | method: {}"
    draft:
      names: "is_draft | wip"
      about: "open as a draft"
      asks: "Open it as a draft? | Is it still work in progress?"
      yes: "it's not ready yet | draft for now | still WIP | don't let anyone merge it yet"
      no: "ready for review | not a draft | it's finished | nothing left to do on it"
    delete_branch:
      names: "remove_source_branch | cleanup"
      about: "Delete the source branch after merging."
      asks: "Delete the branch afterwards? | Clean up the branch on merge?"
      yes: "delete the branch after | I won't need the branch again | clean up on merge | no reason to keep it around"
      no: "keep the branch | don't delete it | I'm still building on that branch | leave it there after"
schedule a deployment:
  openers: "I want to ship a release | schedule a deploy | let's push a build out"
  several: "deploy {service} {version} to {environment} | {service} at {time}, {rollout} | ship {version}, fall back to {rollback_version} | {environment} at {time}, [migrations=yes: there's a schema change], [announce=no: keep it quiet]"
  chatter: "never on a Friday, they said | the last one took 50 minutes | Mei is on call, poor thing"
  slots:
    service:
      names: "app | component"
      about: "service to deploy"
      examples: "checkout | auth-service | the billing API | frontend | notifications | search-indexer | the gateway | image-resizer"
      asks: "Which service? | What are we deploying?"
      says: "deploy {} | it's {} | {} needs to go out"
    version:
      names: "release_tag | build"
      about: "version to release"
      pattern: "v#.#.# | #.##.#"
      asks: "Which version? | Release tag?"
      says: "ship {} | the new build is {} | {} is going out"
    rollback_version:
      names: "fallback_tag | revertTo"
      about: "version to restore on failure"
      pattern: "v#.#.# | #.##.#"
      asks: "Roll back to which version? | Fallback tag?"
      says: "if it breaks go back to {} | {} is the fallback | revert to {} on failure"
    environment:
      names: "env | stage"
      about: "Target environment."
      values: {development: "dev | sandbox", staging: "pre-prod | UAT", production: "prod | live"}
      implied: {production: "real customers should get it"}
      asks: "Which environment? | Dev, staging or production?"
      says: "to {} | on {} | {} this time"
    rollout:
      names: "strategy | deployType"
      about: "rollout strategy"
      values: {canary: "gradual | phased", blue_green: "blue green | swap-over", all_at_once: "big bang | all at once"}
      implied: {canary: "try it on a sliver of traffic first"}
      asks: "Which rollout strategy? | Canary, blue-green or all at once?"
      says: "{} rollout | do it {} | go {}"
    time:
      names: "deploy_at | window"
      about: "time of the deploy"
      kind: time
      asks: "At what time? | When?"
      says: "at {} | kick it off {} | {} when it's quiet"
      offers: "The next window opens at {}. Use it?"
    migrations:
      names: "run_migrations | dbChanges"
      about: "run database migrations"
      asks: "Run migrations? | Any database changes?"
      yes: "there's a schema change | it won't boot without the migration | migrate first | adds a column"
      no: "code only | don't touch the database | no migrations | schema's unchanged"
    announce:
      names: "notify_channel | postToSlack"
      about: "Announce the deploy to the team."
      asks: "Announce it? | Post to the team channel?"
      yes: "tell the team | post in Slack | I don't want anyone caught off guard | send a heads-up"
      no: "keep it quiet | no announcement | don't spam the channel | silent deploy"
export a report:
  openers: "I need to export some data | pull a report for me | can I download my numbers"
  several: "{dataset} from {from_date} to {to_date} as {format} | {format} of {dataset}, by {granularity} | up to {to_date}, send to {email}, [anonymise=yes: strip personal details] | since {from_date}, [headers=no: without a header row]"
  chatter: "board meeting's in 2 days | Fiona in finance keeps chasing | the dashboard is so slow"
  slots:
    dataset:
      names: "report_name | table"
      about: "data to export"
      examples: "orders | active users | refunds | page views | support tickets | churned accounts | invoices | signups"
      asks: "Which data? | What report?"
      says: "export {} | I need the {} | {} is the one"
    from_date:
      names: "start_date | since"
      about: "Inclusive start of the range."
      kind: date
      asks: "From what date? | Range start?"
      says: "since {} | starting {} | go back to {}"
    to_date:
      names: "end_date | until"
      about: "Inclusive end of the range."
      kind: date
      asks: "To what date? | Range end?"
      says: "up to {} | through {} | {} is the cutoff"
    format:
      names: "file_type | outputFormat"
      about: "file format"
      values: {csv: "CSV | comma separated", xlsx: "Excel | a workbook", json: "JSON", pdf: "PDF | Acrobat"}
      implied: {pdf: "something printable that can't be edited"}
      asks: "Which format? | CSV, Excel, JSON or PDF?"
      says: "as {} | {} please | save it in {}"
      any: "any format"
    granularity:
      names: "group_by | interval"
      about: "time bucket per row"
      values: {day: "date | calendar day", week: "calendar week | ISO week", month: "calendar month", quarter: "fiscal quarter"}
      implied: {quarter: "I want Q1, Q2 and so on"}
      asks: "Grouped by what period? | Day, week, month or quarter?"
      says: "by {} | one row per {} | roll it up to the {}"
    email:
      names: "send_to | recipientEmail"
      about: "where to send the file"
      kind: email
      asks: "Where shall I send it? | Email address?"
      says: "send it to {} | mail {} | {} should get it"
    anonymise:
      names: "mask_pii | redact"
      about: "remove personal data"
      asks: "Anonymise it? | Mask personal data?"
      yes: "no names or addresses in it | strip the PII | nobody should be identifiable | redact it"
      no: "leave the names in | I need it unmasked | don't redact | raw customer details"
    headers:
      names: "include_header | headerRow"
      about: "First row holds column names."
      asks: "Include a header row? | Want column names?"
      yes: "with headers | label the columns | I can't read it without column names | keep the top row"
      no: "no header row | data only | our importer chokes on headers | drop the column names"
monitoring alert:
  openers: "set up an alert | I want to be told when things break | new monitor"
  several: "watch {metric} on {host}, warn at {warn} and critical at {critical} | {channel} if {metric} stays high for {window} | critical {critical}, warning {warn}, [out_of_hours=no: office hours only] | {host} via {channel}, [auto_resolve=yes: clear it when it recovers]"
  chatter: "got paged 11 times on Sunday | we found out from Twitter last time | alert fatigue is real"
  slots:
    metric:
      names: "signal | check_type"
      about: "what to watch"
      values: {cpu: "CPU | processor load", memory: "RAM | mem usage", disk: "storage | drive space", errors: "error rate | 5xx"}
      implied: {disk: "tell me before the volume fills up", memory: "it keeps getting OOM killed"}
      asks: "Which metric? | What should I watch?"
      says: "watch {} | alert on {} | {} is the worry"
    host:
      names: "target | resource"
      about: "Host or cluster to monitor."
      examples: "web-02 | the primary database | k8s-prod | mail01 | the load balancer | redis-main | worker-7 | the build farm"
      asks: "On which host? | What's the target?"
      says: "on {} | for {} | {} is the box"
    warn:
      names: "warning_threshold | warnPct"
      about: "percentage that raises a warning"
      range: "50 85"
      unit: "percent | %"
      asks: "Warning threshold? | Warn at what level?"
      says: "warn at {} | amber from {} percent | {} for a heads-up"
      offers: "A warning at {} percent is typical. Use it?"
    critical:
      names: "critical_threshold | critPct"
      about: "percentage that is critical"
      range: "80 99"
      unit: "percent | %"
      asks: "Critical threshold? | At what level is it critical?"
      says: "critical at {} | red above {} percent | {} means panic"
    window:
      names: "for_duration | evaluationPeriod"
      about: "how long the condition must last"
      kind: duration
      asks: "For how long before it fires? | Evaluation window?"
      says: "if it lasts {} | sustained for {} | over a window of {}"
    channel:
      names: "notify_via | receiver"
      about: "how to notify"
      values: {email: "mail | inbox", slack: "team chat | Slack DM", pager: "PagerDuty | Opsgenie", sms: "text | text message"}
      asks: "How should I notify you? | Which channel?"
      says: "via {} | send it by {} | {} is best"
    out_of_hours:
      names: "alert_24x7 | afterHours"
      about: "alerts also fire outside work hours"
      asks: "Alert out of hours too? | Around the clock?"
      yes: "24/7 | wake me if needed | it can't wait for morning | nights and weekends included"
      no: "office hours only | let me sleep | not at weekends | mute it overnight"
    auto_resolve:
      names: "autoClose | clear_on_recovery"
      about: "Close the alert when the metric recovers."
      asks: "Auto-resolve? | Close it automatically on recovery?"
      yes: "clear it when it recovers | I don't want to close them by hand | auto close | let it resolve itself"
      no: "keep it open till someone acks | manual close only | don't auto-resolve | a human should close it"
book a product demo:
  openers: "can I get a demo | we're evaluating tools | like to talk to sales"
  several: "I'm {role} at {company}, about {seats} users | we're on {current_tool} and looking at your {plan} plan | {company}, demo {date}, [sso=yes: single sign-on is a must] | {seats} seats on {plan}, [decision_maker=no: my boss signs off]"
  chatter: "saw your booth in Berlin | we have 4 vendors on the list | your pricing page is confusing"
  slots:
    company:
      names: "organisation | accountName"
      about: "prospect's company"
      kind: company
      asks: "Which company? | Where do you work?"
      says: "I'm with {} | it's for {} | {} is the firm"
    role:
      names: "job_title | position"
      about: "prospect's job"
      kind: job
      asks: "Your role? | Job title?"
      says: "I work as {} | my title is {} | {} by trade"
    seats:
      names: "user_count | licences"
      about: "Expected number of users."
      range: "3 900"
      unit: "users | seats"
      asks: "How many users? | Team size?"
      says: "{} seats | around {} people would use it | licences for {}"
    current_tool:
      names: "incumbent | switching_from"
      about: "what they use today"
      examples: "spreadsheets | Trello | Salesforce | an in-house system | Jira | pen and paper | Notion | HubSpot"
      asks: "What do you use today? | Current solution?"
      says: "we're on {} | moving off {} | {} isn't cutting it"
    plan:
      names: "tier | edition"
      about: "plan of interest"
      values: {starter: "entry | basic", team: "pro | mid-tier", enterprise: "corporate | top-end"}
      implied: {starter: "the cheapest thing you sell", enterprise: "we'd want every bell and whistle"}
      asks: "Which plan interests you? | Starter, team or enterprise?"
      says: "the {} plan | looking at {} | {} tier probably"
      any: "no preference on plan"
    date:
      names: "demo_date | meetingDay"
      about: "day of the demo"
      kind: date
      asks: "When suits for a demo? | Which day?"
      says: "{} works | demo {} | can we do {}"
      offers: "Our rep is free {}. Book it?"
    sso:
      names: "needs_sso | samlRequired"
      about: "single sign-on is required"
      asks: "Do you need SSO? | Is single sign-on a requirement?"
      yes: "SSO is a must | security won't allow separate passwords | has to work with Okta | we need SAML"
      no: "passwords are fine | no SSO | we don't have an identity provider | can live without single sign-on"
    decision_maker:
      names: "has_authority | isBuyer"
      about: "The contact makes the buying decision."
      asks: "Are you the decision maker? | Do you sign off the purchase?"
      yes: "it's my call | I don't need anyone's approval | I hold the budget | the buck stops with me"
      no: "my boss decides | I'm just researching for the team | not up to me | procurement has the final say"
register a domain:
  openers: "I want to buy a domain | register a web address | need a domain name"
  several: "{label} with {tld} for {years} years | {years} years, owner {registrant}, [privacy=yes: hide my details] | register {label} and point it at {forward_to} | {tld} please, [auto_renew=no: no auto renewal]"
  chatter: "all the good ones went in 1999 | some squatter wants 5000 for my first choice | it's only a side project"
  slots:
    label:
      names: "domain_name | sld"
      about: "The name without its ending."
      examples: "bluefernbakery | janesphotos | quickfixbikes | the-tea-shed | northstarlabs | mapleandoak | runwithravi | pixelpond"
      asks: "What name do you want? | Which domain?"
      says: "I want {} | is {} free | grab {} for me"
      offers: "{} is available. Take it?"
    tld:
      names: "extension | ending"
      about: "top-level domain"
      values: {com: ".com | dot com", org: ".org | dot org", net: ".net | dot net", io: ".io | dot io"}
      implied: {org: "the ending charities use"}
      asks: "Which ending? | What extension?"
      says: "the {} | ending in {} | {} version"
      any: "any ending | whichever extension is free"
    years:
      names: "term | period_years"
      about: "registration length in years"
      range: "2 10"
      unit: "years"
      asks: "For how many years? | Registration term?"
      says: "for {} years | a {} year term | lock it in {} yrs"
    registrant:
      names: "owner_name | holder"
      about: "legal owner"
      kind: full_name
      asks: "Who will own it? | Registrant name?"
      says: "register it to {} | owner is {} | in the name of {}"
    forward_to:
      names: "redirect_url | pointsAt"
      about: "site to forward visitors to"
      kind: url
      asks: "Where should it point? | Forwarding address?"
      says: "point it at {} | redirect to {} | visitors should land on {}"
    privacy:
      names: "whois_privacy | hideContact"
      about: "hide the owner in public records"
      asks: "Add WHOIS privacy? | Hide your details?"
      yes: "I don't want my address public | privacy on | mask my details | nobody should be able to look me up"
      no: "public listing is fine | no privacy add-on | I don't care who sees | show my details"
    auto_renew:
      names: "autoRenew | renew_automatically"
      about: "Renew when the term ends."
      asks: "Auto-renew? | Renew it automatically?"
      yes: "never let it lapse | auto renew on | keep renewing | I'd only forget, so make it automatic"
      no: "let it expire | I'll renew by hand | don't charge me again without asking | auto renew off"
transfer a workspace:
  openers: "I need to hand over a workspace | change the owner of our account | transfer ownership"
  several: "move {workspace} from {old_owner} to {new_owner} | {new_owner} takes over {date} | give it to {new_owner} and make {old_owner} a {old_role} | {workspace}, [move_billing=yes: billing too], [notify_members=no: no announcement]"
  chatter: "I'm leaving after 6 years | nobody knows who set this up | there are 80 boards in there"
  slots:
    workspace:
      names: "workspace_name | team"
      about: "workspace being transferred"
      examples: "Marketing | Design Ops | Project Falcon | Customer Success | EMEA Sales | Research | Platform Team | Events"
      asks: "Which workspace? | Workspace name?"
      says: "the {} workspace | it's called {} | {} is the one"
    old_owner:
      names: "current_owner | fromUser"
      about: "Email of the present owner."
      kind: email
      asks: "Who owns it now? | Current owner's email?"
      says: "it belongs to {} now | take it from {} | {} is stepping down"
    new_owner:
      names: "next_owner | toUser"
      about: "Email of the incoming owner."
      kind: email
      asks: "Who should own it? | New owner's email?"
      says: "hand it to {} | {} is taking over | the new owner is {}"
    old_role:
      names: "demote_to | previous_owner_role"
      about: "role the old owner keeps"
      values: {admin: "administrator | manager", editor: "contributor | regular member", viewer: "read-only user | observer"}
      implied: {viewer: "they should be able to look but not touch"}
      asks: "What role should the old owner keep? | Admin, editor or viewer afterwards?"
      says: "keep them as {} | drop them to {} | {} afterwards"
    date:
      names: "effective_date | when"
      about: "day the transfer happens"
      kind: date
      asks: "Effective when? | On which date?"
      says: "effective {} | do it {} | {} is handover day"
    move_billing:
      names: "transfer_billing | billingToo"
      about: "billing moves to the new owner"
      asks: "Move billing too? | Should the new owner pay?"
      yes: "billing goes with it | the old card shouldn't be charged any more | invoices to the new owner | move the payments too"
      no: "leave billing alone | same card as before | don't touch the invoices | billing stays put"
    notify_members:
      names: "email_members | announce"
      about: "tell members about the change"
      asks: "Notify the members? | Should everyone be told?"
      yes: "let everyone know | email the team | it shouldn't come as a surprise | send the notice"
      no: "do it quietly | no emails | I'll tell them myself | they don't need to know"
convert a video:
  openers: "I need to convert a file | can you re-encode a video | shrink a clip for me"
  several: "{filename} from {input_format} to {output_format} | make it {output_format} under {max_size} MB | {resolution} {output_format} please, [keep_audio=no: muted] | {filename} at {resolution}, [overwrite=no: keep the original]"
  chatter: "shot it in Iceland in 2022 | my laptop sounds like a jet | codecs are a mystery to me"
  slots:
    filename:
      names: "input_file | source"
      about: "file to convert"
      examples: "holiday_clip | IMG_4471 | interview-raw | wedding_final2 | screen recording | drone_pass | lecture03 | promo-cut"
      asks: "Which file? | What's the file called?"
      says: "the file is {} | convert {} | {} is the clip"
    input_format:
      names: "from_format | srcContainer"
      about: "Format the file is in."
      values: {mp4: "MP4 | MPEG-4", mov: "MOV | QuickTime", mkv: "MKV | Matroska", webm: "WebM"}
      asks: "What format is it now? | Source format?"
      says: "it's {} at the moment | from {} | the camera saved it as {}"
    output_format:
      names: "to_format | dstContainer"
      about: "Format to produce."
      values: {mp4: "MP4 | MPEG-4", mov: "MOV | QuickTime", mkv: "MKV | Matroska", webm: "WebM"}
      asks: "Convert to what? | Output format?"
      says: "turn it into {} | I need {} out | {} is what they accept"
      offers: "I'd suggest converting to {}. Okay?"
    resolution:
      names: "output_size | res"
      about: "output resolution"
      values: {low: "480p | SD", medium: "720p", high: "1080p | full HD", original: "source | unchanged"}
      implied: {original: "don't scale the picture at all"}
      asks: "What resolution? | Output size?"
      says: "at {} resolution | {} quality | resolution {}"
      any: "any resolution"
    max_size:
      names: "size_limit_mb | targetMB"
      about: "largest output size in megabytes"
      range: "5 900"
      unit: "MB | megs"
      asks: "Size limit? | Maximum file size?"
      says: "under {} MB | {} megs max | the upload limit is {} megabytes"
      any: "size doesn't matter"
    keep_audio:
      names: "with_sound | audio"
      about: "keep the sound track"
      asks: "Keep the audio? | With sound?"
      yes: "keep the sound | don't mute it | I need the audio | the talking matters"
      no: "strip the audio | make it silent | picture only | it's just wind noise, lose it"
    overwrite:
      names: "replace_original | inPlace"
      about: "Replace the source file."
      asks: "Overwrite the original? | Replace the source file?"
      yes: "replace it | I don't need the old file | overwrite | no point keeping both"
      no: "save a copy | don't touch the original | keep both | write a new file"
