password reset:
  openers: "can't log in | need my password reset | hi, sign-in is not work for me"
  several: "reset {system} for {username} | {username}, [locked=yes: locked out] after {attempts} tries | {system} password, send the code by {verify_by} | employee {employee_id}, [locked=no: not locked], just need {system}"
  chatter: "why do we change these every 90 days | just back from Spain and my mind's blank | got a meeting in 10"
  slots:
    username:
      names: "login_id | samAccountName"
      about: "user's login name"
      kind: username
      asks: "What's your username? | Login ID?"
      says: "username is {} | I log in as {} | {} is me"
    employee_id:
      names: "staff_no | badge"
      about: "staff number for verification"
      pattern: "E##### | ######"
      asks: "Employee number? | What's the number on your badge?"
      says: "staff number {} | badge says {} | {} is my employee ID"
    system:
      names: "application | target_system"
      about: "System whose password is reset."
      values: {windows: "desktop login | domain", email: "Outlook | webmail", vpn: "remote access | AnyConnect", hr_portal: "Workday | the HR site"}
      implied: {email: "I can't get to my inbox", hr_portal: "it's the place where I see my payslips", windows: "can't get past the screen when the PC starts"}
      asks: "Which system? | What are you trying to sign in to?"
      says: "it's for {} | my {} password | {} won't let me in"
    attempts:
      names: "failed_attempts | tries"
      about: "number of failed sign-ins"
      range: "2 12"
      unit: "times | tries"
      asks: "How many times did you try? | Number of failed attempts?"
      says: "tried {} times | {} wrong guesses | got it wrong {} times"
    verify_by:
      names: "otp_channel | mfaMethod"
      about: "how the verification code is delivered"
      values: {sms: "text | text message", call: "voice call | phone call", authenticator: "the auth app | Duo"}
      implied: {call: "ring me and read it out"}
      asks: "How should I send the code? | Text, call or authenticator?"
      says: "verify by {} | code via {} | {} works for the code"
    locked:
      names: "account_locked | isLocked"
      about: "whether the account is locked"
      topic: "the lockout"
      asks: "Is the account locked? | Do you see a lockout message?"
      yes: "it says account locked | won't even let me try anymore | I've been frozen out | says disabled, contact admin"
      no: "not locked | it still lets me try | no lockout message | just says incorrect"
report an incident:
  openers: "something's broken | need to log a ticket | IT issue here"
  several: "{service} is {symptom} since {started} | {affected} of us can't use {service}, {priority} priority | getting {error_code} in {service}, [restarted=yes: already rebooted] | {priority}, [workaround=no: no way round it]"
  chatter: "always on a Friday | Dave says it's DNS | this was fine for 6 months"
  slots:
    service:
      names: "affected_service | ci_name"
      about: "application or service affected"
      examples: "SAP | Teams | the shared drive | Salesforce | the intranet | Jira | Excel | the CRM | Citrix"
      asks: "Which service is affected? | What isn't working?"
      says: "it's {} | {} is the problem | trouble with {}"
    symptom:
      names: "short_description | behaviour"
      about: "what the user sees"
      examples: "freezing | really slow | timing out | crashing on launch | showing a blank page | logging me out | refusing to save | stuck loading"
      asks: "What's happening? | What do you see?"
      says: "it's {} | {} all the time | it has been {}"
    started:
      names: "onset_time | firstSeen"
      about: "time the problem began"
      kind: time
      asks: "What time did it start? | Since when?"
      says: "since {} | began at {} | {} is when it went"
    affected:
      names: "users_affected | impact_count"
      about: "number of people affected"
      range: "2 200"
      unit: "people | users"
      asks: "How many people are affected? | Number of users?"
      says: "{} of us have it | hitting {} users | about {} people"
    error_code:
      names: "err | errorId"
      about: "error code shown"
      pattern: "0x######## | ERR-### | E####"
      asks: "Any error code? | What's the code on screen?"
      says: "error {} | it throws {} | {} pops up"
    priority:
      names: "severity | urgency"
      about: "Ticket priority."
      values: {low: "minor | P4", medium: "normal | P3", high: "major | P2", critical: "P1 | emergency"}
      implied: {low: "look at it whenever you're bored", critical: "the whole business has stopped"}
      asks: "How urgent is it? | What priority?"
      says: "mark it {} | {} priority | I'd call it {}"
      offers: "I'd log this as {}. Agree? | Shall I set it to {}?"
    restarted:
      names: "rebooted | tried_restart"
      about: "whether the user has restarted"
      topic: "restarting"
      asks: "Have you restarted? | Did you try turning it off and on?"
      yes: "rebooted twice | restarting didn't help | did the off and on thing | no change after a reboot"
      no: "haven't rebooted | can't restart, unsaved work | it's been on all week | not tried a restart"
    workaround:
      names: "has_workaround | canWork"
      about: "True if the user has a way to keep working."
      topic: "a workaround"
      asks: "Do you have a workaround? | Can you keep working another way?"
      yes: "I can use the web version meanwhile | I'm not blocked | managing on my phone | found a way round"
      no: "totally blocked | sat here doing nothing | there's no other way | dead in the water"
hardware request:
  openers: "I need some equipment | hardware order | can IT get me kit"
  several: "{quantity} x {equipment} by {needed_by} | {equipment} for {requested_for}, {approver} signs off | [replacement=yes: replacing my old] {equipment}, charge {cost_centre} | {equipment}, {handover} please"
  chatter: "marketing all got new ones in May | my back's killing me | the portal link is 404"
  slots:
    equipment:
      names: "catalog_item | assetType"
      about: "kind of equipment"
      values: {laptop: "notebook | ThinkPad", monitor: "screen | display", headset: "headphones with mic", dock: "docking station | USB-C hub", keyboard: "keys | ergonomic keyboard"}
      implied: {headset: "something to wear for calls", dock: "the box that lets me plug everything in with one cable"}
      asks: "What do you need? | Which equipment?"
      says: "I need a {} | {} please | order a {}"
    quantity:
      names: "qty | units"
      about: "number of units"
      range: "1 15"
      asks: "How many? | Quantity?"
      says: "{} of them | quantity {} | we'll need {}"
    requested_for:
      names: "end_user | assignee"
      about: "person who will use it"
      kind: full_name
      asks: "Who is it for? | Who'll be using it?"
      says: "it's for {} | {} will use it | assign it to {}"
    approver:
      names: "line_manager | approvedBy"
      about: "manager who approves the spend"
      kind: full_name
      asks: "Who approves it? | Approving manager?"
      says: "{} signs off | send the approval to {} | my manager is {}"
    cost_centre:
      names: "cost_center | budgetCode"
      about: "cost centre to charge"
      pattern: "CC-#### | ####-??"
      asks: "Cost centre? | Which budget code?"
      says: "charge {} | cost center {} | {} is paying"
    needed_by:
      names: "due_date | required"
      about: "date it is needed"
      kind: date
      asks: "When do you need it? | Needed by?"
      says: "by {} | {} at the latest | has to be here {}"
    handover:
      names: "fulfilment | delivery_mode"
      about: "How the equipment reaches the user."
      values: {desk: "desk drop | deskside delivery", home: "home delivery | shipping to my house", collect: "self pickup | collection from IT"}
      implied: {collect: "I'll pop down and fetch it", home: "I'm fully remote so mail it"}
      asks: "Desk, home or collect? | How do you want to receive it?"
      says: "{} please | go with {} | I'd prefer {}"
    replacement:
      names: "is_replacement | swap"
      about: "whether it replaces existing equipment"
      topic: "replacing old kit"
      asks: "Is this replacing something? | Is it a replacement?"
      yes: "the old one died | it's a swap | not an extra, the current one goes back | mine's worn out"
      no: "it's additional | never had one | nothing to hand back | on top of what I've got"
access request:
  openers: "I need access to something | permission request | getting access denied, can you add me"
  several: "{level} on {resource} from {start} to {end} | give {user} {level} in {environment} | {user} needs the same as {mirror_user} | {resource}, [approved=yes: boss has okayed it]"
  chatter: "I've asked 3 people already | security is tighter than Fort Knox | new to the team, bear with me"
  slots:
    user:
      names: "grantee | account"
      about: "account that gets the access"
      kind: username
      asks: "Which account needs access? | Username to add?"
      says: "grant it to {} | {} needs it | add {}"
    mirror_user:
      names: "model_after | copyFrom"
      about: "existing account whose permissions are copied"
      kind: username
      asks: "Whose access should we copy? | Any account to mirror?"
      says: "same as {} | copy the rights from {} | {} already has what's needed"
    resource:
      names: "system_name | asset"
      about: "folder or system to open up"
      examples: "the finance share | GitLab | the data warehouse | Tableau | the payroll folder | Confluence | the orders database | Grafana"
      asks: "Access to what? | Which resource?"
      says: "access to {} | {} is what I can't open | need to get into {}"
    level:
      names: "role | permission"
      about: "Permission level to grant."
      values: {read: "view only | read-only", write: "edit rights | contributor", admin: "full control | owner"}
      implied: {read: "I only need to look, not change anything", write: "I have to be able to update things", admin: "I'll be managing everyone else's permissions"}
      asks: "What level? | Read, write or admin?"
      says: "{} access | make it {} | {} is enough"
    environment:
      names: "env | stage"
      about: "environment concerned"
      values: {production: "prod | live", staging: "pre-prod | UAT", development: "dev | sandbox"}
      implied: {production: "the real one customers use"}
      asks: "Which environment? | Prod, staging or dev?"
      says: "in {} | the {} environment | {} only"
    start:
      names: "valid_from | grantDate"
      about: "date access begins"
      kind: date
      asks: "From when? | Start date?"
      says: "starting {} | switch it on {} | from {}"
    end:
      names: "valid_to | revokeDate"
      about: "date access is removed"
      kind: date
      asks: "Until when? | When should it expire?"
      says: "until {} | revoke it {} | {} it can lapse"
    approved:
      names: "manager_approved | hasApproval"
      about: "whether a manager has already approved"
      topic: "manager approval"
      asks: "Has your manager approved? | Do you have sign-off?"
      yes: "boss okayed it | my manager has no objection | got it signed off | approval's attached"
      no: "still waiting on my manager | haven't asked yet | no sign-off so far | my lead doesn't know"
install software:
  openers: "need a program installed | software request | can you put an app on my machine"
  several: "{software} version {version} on {hostname} | {software} for {os}, [has_licence=yes: we own a licence] | put {software} on at {install_time}, [reboot_ok=no: no restarts] | {hostname}, it runs {os}"
  chatter: "I had admin rights at my last place | the trial ran out after 14 days | Nadia swears by it"
  slots:
    software:
      names: "package | app_name"
      about: "software to install"
      examples: "Photoshop | Python | AutoCAD | Visio | Docker Desktop | MATLAB | Slack | Power BI | VS Code"
      asks: "Which software? | What do you need installed?"
      says: "install {} | I need {} | {} please"
    version:
      names: "release | ver"
      about: "version wanted"
      pattern: "#.# | ##.#.# | 202#"
      asks: "Which version? | Any particular release?"
      says: "version {} | has to be release {} | {} is the version we use"
      any: "any version | whichever release you have"
      offers: "We have {} packaged. Will that do? | Is version {} OK?"
    hostname:
      names: "computer_name | assetTag"
      about: "name of the target machine"
      pattern: "LT-##### | ???-PC-###"
      asks: "Computer name? | What's the asset tag?"
      says: "my machine is {} | on {} | sticker says {}"
    os:
      names: "platform | operatingSystem"
      about: "Operating system of the machine."
      values: {windows: "Win 11 | Win10", macos: "Mac | OS X", linux: "Ubuntu | Red Hat"}
      implied: {macos: "it's one of the Apple laptops"}
      asks: "Which operating system? | Windows, Mac or Linux?"
      says: "I'm on {} | the {} build | it runs {}"
    install_time:
      names: "deploy_at | scheduled"
      about: "time to push the install"
      kind: time
      asks: "What time should we push it? | When's convenient?"
      says: "push it at {} | {} when I'm away from my desk | do it around {}"
      any: "any time"
    has_licence:
      names: "licensed | license_owned"
      about: "whether a licence is already owned"
      topic: "a licence"
      asks: "Do you already have a licence? | Is it paid for?"
      yes: "I've got a key | no need to buy it, we have a seat | team already paid | licence is sorted"
      no: "you'll have to buy one | no key | we haven't purchased it | need a license too"
    reboot_ok:
      names: "allow_restart | forceReboot"
      about: "The installer may restart the machine."
      topic: "a restart"
      asks: "Can we restart your machine? | Is a reboot OK?"
      yes: "reboot away | I don't mind a restart | nothing's open, restart if needed | restart's no problem"
      no: "don't restart it | I've a job running that can't be interrupted | I'll reboot myself later | keep it up"
restore files:
  openers: "I need something restored from backup | help I lost a file | can you get a document back"
  several: "{filename} on {storage} got {what_happened} | lost it {lost_on}, want the copy from {restore_point} | restore {filename} from {restore_point}, [overwrite=no: as a separate copy] | {what_happened} on {lost_on}"
  chatter: "that's 3 weeks of work | please don't tell Martin | I know, I know, save often"
  slots:
    filename:
      names: "path | item_name"
      about: "file or folder to restore"
      examples: "budget_v7.xlsx | the Contracts folder | thesis.docx | Q3 deck | clients.csv | site-plan.dwg | my Desktop folder | minutes final.pdf"
      asks: "Which file? | What's it called?"
      says: "it's called {} | {} is the one | bring back {}"
    storage:
      names: "location | source_system"
      about: "Where the file was kept."
      values: {network_drive: "the file server | the S drive", cloud: "OneDrive | SharePoint", local_disk: "my C drive | the hard disk"}
      implied: {local_disk: "it was only ever saved on this laptop"}
      asks: "Where was it stored? | Network, cloud or local?"
      says: "it lived on {} | saved to {} | {} is where it was"
    what_happened:
      names: "loss_type | cause"
      about: "how the file was lost"
      values: {deleted: "binned | erased", overwritten: "saved over | replaced", corrupted: "garbled | damaged"}
      implied: {deleted: "I emptied the recycle bin with it inside", corrupted: "it opens as gibberish", overwritten: "I hit save instead of save as"}
      asks: "What happened to it? | How was it lost?"
      says: "it got {} | {} by accident | someone {} it"
    lost_on:
      names: "incident_date | lossDate"
      about: "day the file was lost"
      kind: date
      asks: "When was it lost? | What day did it happen?"
      says: "lost it {} | it went wrong {} | {} is when I messed up"
    restore_point:
      names: "backup_date | asOf"
      about: "date of the backup to restore"
      kind: date
      asks: "Which day's backup? | Restore it as of when?"
      says: "the version from {} | roll back to {} | it was still good {}"
      offers: "The nearest backup is from {}. Use it? | I have a snapshot from {}. OK?"
    overwrite:
      names: "in_place | replaceExisting"
      about: "whether the restore replaces what is there now"
      topic: "overwriting the current file"
      asks: "Overwrite what's there now? | Restore in place?"
      yes: "replace what's there | no need to keep the current one | write straight over it | in place is fine"
      no: "keep both | put it in a separate folder | don't touch the current one | restore as a copy"
provision a server:
  openers: "I need a VM | spin up a server for me | new virtual machine request"
  several: "{cpus} cores, {ram_gb} gigs of RAM, {disk_gb} disk | {image} box in {region} | {image} with {cpus} vCPUs for {lifetime}, [public_ip=no: internal only] | {region}, [backups=yes: backed up nightly]"
  chatter: "the last one took 2 sprints to arrive | it's for Raj's side project really | cloud bill's scary already"
  slots:
    image:
      names: "os_image | template"
      about: "Base image to boot."
      values: {ubuntu: "Ubuntu LTS | Canonical", rhel: "Red Hat | RedHat Enterprise", windows_server: "Windows | Win Server", debian: "bookworm"}
      asks: "Which image? | What OS should it run?"
      says: "running {} | a {} box | {} on it"
      any: "any OS will do"
    cpus:
      names: "vcpu | cores"
      about: "number of virtual CPUs"
      range: "2 64"
      unit: "cores | vCPUs"
      asks: "How many cores? | vCPU count?"
      says: "{} cores | cpu count {} | give it {} vCPUs"
    ram_gb:
      names: "memory | memGiB"
      about: "memory in GB"
      range: "2 256"
      unit: "GB | gigs"
      asks: "How much RAM? | Memory in GB?"
      says: "{} GB RAM | memory {} gigs | {} gig of memory"
    disk_gb:
      names: "storage | volumeSize"
      about: "disk size in GB"
      range: "20 2000"
      unit: "GB | gigs"
      asks: "How much disk? | Storage in GB?"
      says: "{} GB disk | storage {} gigs | a {} gig volume"
    region:
      names: "datacenter | zone"
      about: "where the VM is hosted"
      values: {europe: "EU | Frankfurt", americas: "US | Virginia", asia_pacific: "APAC | Singapore"}
      implied: {europe: "the data can't leave the GDPR zone"}
      asks: "Which region? | Where should it be hosted?"
      says: "host it in {} | {} region | put it in {}"
      any: "any region | wherever has capacity"
      offers: "There's capacity in {}. OK? | Shall I use {}?"
    lifetime:
      names: "lease | ttl"
      about: "how long the VM is needed"
      kind: duration
      asks: "How long do you need it? | Lease length?"
      says: "need it for {} | tear it down after {} | {} should do"
    public_ip:
      names: "internet_facing | assignPublicIp"
      about: "whether it gets a public address"
      topic: "a public IP"
      asks: "Does it need a public IP? | Should it be reachable from the internet?"
      yes: "outsiders have to reach it | internet-facing | can't be internal only | give it a public address"
      no: "internal only | keep it behind the firewall | private subnet | don't expose it"
    backups:
      names: "backup_enabled | snapshots"
      about: "Enables nightly snapshots."
      topic: "backups"
      asks: "Enable backups? | Do you want nightly snapshots?"
      yes: "back it up | we can't afford to lose the data | snapshots on | nightly backups please"
      no: "it's throwaway | nothing on it worth saving | skip snapshots | backups off"
    monthly_cost:
      about: "estimated monthly cost"
      requests: "what'll that cost? | how much per month"
report phishing:
  openers: "I got a dodgy message | think this is phishing | want to report something suspicious"
  several: "{sender} wrote to {recipient} at {received} | {medium} about {subject}, [clicked=no: didn't click] | from {sender}, [clicked=yes: I opened the link] [entered_password=no: but typed nothing] | got a {medium} at {received}"
  chatter: "is this one of your tests | I did the training in October | the logo looked so real"
  slots:
    medium:
      names: "vector | message_type"
      about: "How the message arrived."
      values: {email: "mail | e-mail", sms: "text | text message", chat: "Teams message | Slack DM", calendar: "meeting invite | calendar invite"}
      implied: {calendar: "it just appeared in my diary as an event"}
      asks: "How did it reach you? | What kind of message was it?"
      says: "it was a {} | came by {} | a weird {}"
    sender:
      names: "from_address | originator"
      about: "address it came from"
      kind: email
      asks: "Who sent it? | Sender's address?"
      says: "it came from {} | {} sent it | sender shows {}"
    recipient:
      names: "to_address | targetMailbox"
      about: "address that received it"
      kind: email
      asks: "Which address received it? | Who was it sent to?"
      says: "it landed in {} | addressed to {} | {} got it"
    subject:
      names: "lure | subject_line"
      about: "what the message claimed to be about"
      examples: "an overdue invoice | a missed parcel | mailbox storage | a pay rise | gift cards for the CEO | a shared document | a tax refund | an expiring account"
      asks: "What was it about? | What did it claim?"
      says: "it was about {} | something to do with {} | {}, supposedly"
    received:
      names: "received_at | timestamp"
      about: "time it arrived"
      kind: time
      asks: "What time did it arrive? | When did you get it?"
      says: "arrived at {} | stamped {} | {} it came in"
    clicked:
      names: "link_clicked | interacted"
      about: "whether the user clicked the link"
      topic: "clicking the link"
      asks: "Did you click the link? | Did you open anything in it?"
      yes: "I clicked before thinking | wish I hadn't opened the link | it took me to some site | couldn't resist clicking"
      no: "didn't touch the link | I know better than to click | only hovered | left the link alone"
    entered_password:
      names: "credentials_entered | compromised"
      about: "True if the user typed their password."
      topic: "entering your password"
      asks: "Did you enter your password? | Did you give any login details?"
      yes: "I typed my password in | didn't realise until after I'd signed in | they have my login now | filled in my credentials"
      no: "typed nothing | they got no details from me | never gave my password | my login stayed with me"
printer problem:
  openers: "printer's acting up | can't print | the copier again"
  several: "{printer} on floor {floor} has {issue} | {issue}, {jobs} jobs stuck | floor {floor}, [others_affected=yes: everyone's got it], connected by {connection} | {printer} over {connection}, [onsite_visit=yes: send someone up]"
  chatter: "paperless office they said | I've got 80 handouts to do | that machine hates me"
  slots:
    printer:
      names: "device_id | queueName"
      about: "printer's label"
      pattern: "PRN-### | MFD##?"
      asks: "Which printer? | What's on its label?"
      says: "it's {} | label says {} | {} is the culprit"
    floor:
      names: "level | storey"
      about: "floor the printer is on"
      range: "1 25"
      asks: "Which floor? | What level is it on?"
      says: "on floor {} | level {} | we're up on {}"
    issue:
      names: "fault_type | problem"
      about: "Category of printer fault."
      values: {paper_jam: "a jam | stuck paper", toner: "no ink | an empty cartridge", offline: "no connection | an offline error", quality: "streaks | smudging"}
      implied: {paper_jam: "a sheet's scrunched up in the rollers", toner: "it wants a new cyan", quality: "there are lines down every page", offline: "my PC can't find it"}
      asks: "What's wrong with it? | What's the fault?"
      says: "it's got {} | {} again | problem is {}"
    connection:
      names: "connected_via | link"
      about: "how the user connects"
      values: {wifi: "wireless | Wi-Fi", ethernet: "network cable | LAN", usb: "USB lead | direct cable"}
      asks: "How are you connected? | Wi-Fi, ethernet or USB?"
      says: "I'm on {} | printing over {} | {} connection"
    jobs:
      names: "queued_jobs | backlog"
      about: "jobs waiting in the queue"
      range: "2 40"
      unit: "jobs"
      asks: "How many jobs are queued? | How many are stuck?"
      says: "{} jobs waiting | queue shows {} | {} documents backed up"
    others_affected:
      names: "widespread | multiUser"
      about: "whether colleagues have the same problem"
      topic: "other people having it"
      asks: "Are others affected? | Do colleagues see it too?"
      yes: "it's not just me | nobody can print | whole team has it | my desk mate too"
      no: "only me | everyone else prints fine | no one else is complaining | seems to be just my machine"
    onsite_visit:
      names: "dispatch_tech | needsVisit"
      about: "Send a technician in person."
      topic: "a technician visit"
      asks: "Shall I send a technician? | Do you want someone to come up?"
      yes: "send someone | I'm not opening that thing myself | needs a person here | have a tech come by"
      no: "just talk me through it | no need to come up | fix it remotely | I'll have a go myself"
offboard an account:
  openers: "someone's leaving, need their account closed | leaver request | offboarding ticket"
  several: "{leaver} finishes {last_day} | cut {leaver} off at {cutoff} and give the files to {successor} | {worker_type}, last day {last_day}, [kit_returned=no: still has the laptop] | {mailbox} the mailbox, [legal_hold=no: no hold]"
  chatter: "third one this quarter | there's cake at 4 | off to Australia apparently"
  slots:
    leaver:
      names: "departing_user | employee"
      about: "person who is leaving"
      kind: full_name
      asks: "Who's leaving? | Name of the leaver?"
      says: "{} is leaving | close the account for {} | we're losing {}"
    successor:
      names: "data_owner | transferTo"
      about: "person who inherits the files"
      kind: full_name
      asks: "Who should get their files? | Who takes over?"
      says: "hand the files to {} | {} is taking over | transfer ownership to {}"
    last_day:
      names: "termination_date | endDate"
      about: "last working day"
      kind: date
      asks: "When's their last day? | Leaving date?"
      says: "last day is {} | finishes {} | gone after {}"
    cutoff:
      names: "disable_at | lockTime"
      about: "time access is disabled"
      kind: time
      asks: "What time should access end? | Disable at what time?"
      says: "disable it at {} | {} sharp | access ends {}"
    worker_type:
      names: "contract_type | userClass"
      about: "Kind of worker."
      values: {permanent: "regular employee | staffer", contractor: "freelancer | consultant", intern: "trainee | placement student"}
      implied: {contractor: "they invoice us through an agency"}
      asks: "Permanent, contractor or intern? | What type of worker?"
      says: "they're a {} | {} account | was here as a {}"
    mailbox:
      names: "mail_action | mailboxPolicy"
      about: "what happens to the mailbox"
      values: {forward: "redirect | reroute", archive: "store | retain", delete: "wipe | purge"}
      implied: {forward: "new mail should go on to the team", delete: "nobody needs those emails ever again"}
      asks: "What should we do with the mailbox? | Forward, archive or delete?"
      says: "{} the mailbox | for email, {} | just {} their inbox"
    kit_returned:
      names: "assets_returned | hardwareBack"
      about: "whether equipment has been handed in"
      topic: "the returned equipment"
      asks: "Has their equipment been returned? | Do you have their laptop?"
      yes: "laptop's on my desk | all handed in | they've no kit left | got everything back"
      no: "they still have the laptop | kit's at their house | nothing returned yet | waiting on the equipment"
    legal_hold:
      names: "litigation_hold | preserve"
      about: "Data must be preserved for legal reasons."
      topic: "a legal hold"
      asks: "Is there a legal hold? | Must data be preserved for legal?"
      yes: "legal say nothing can be destroyed | there's a tribunal pending | put it on hold for the lawyers | hold applies"
      no: "no hold | legal have no interest | nothing contentious | the lawyers released it"
