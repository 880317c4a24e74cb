find a film to stream:
  openers: "what should I watch | find me a movie | need something for film night"
  several: "a {genre} with {actor} | something made between {year_from} and {year_to}, directed by {director} | {genre}, [free_only=yes: nothing I have to pay for], [subtitles=yes: with subs] | {director} directing {actor}, after {year_from}"
  chatter: "we spent 40 minutes scrolling last night | popcorn's ready | Sam falls asleep in everything"
  slots:
    genre:
      names: "category | film_type"
      about: "genre of film"
      values: {comedy: "funny film | laugh", horror: "scary movie | slasher", scifi: "sci-fi | science fiction film", romance: "love story | weepie", documentary: "doc | factual film"}
      implied: {comedy: "I need cheering up with some jokes", horror: "I want to be terrified", scifi: "spaceships and aliens please"}
      asks: "What genre? | What are you in the mood for?"
      says: "a {} | in the mood for a {} | {} tonight I think"
      any: "any genre | I'll watch any kind"
      offers: "How about a {}?"
    actor:
      names: "starring | cast_member"
      about: "someone in the cast"
      kind: full_name
      asks: "Any actor in mind? | Starring who?"
      says: "starring {} | {} should be in it | anything where {} plays the lead"
      any: "don't care who's in it"
    director:
      names: "directed_by | filmmaker"
      about: "director of the film"
      kind: full_name
      asks: "Which director? | Directed by whom?"
      says: "directed by {} | one that {} made | with {} behind the camera"
      any: "any director"
    year_from:
      names: "released_after | minYear"
      about: "Earliest release year."
      kind: year
      asks: "From what year? | Oldest you'd go?"
      says: "nothing older than {} | {} or later | made since {}"
    year_to:
      names: "released_before | maxYear"
      about: "Latest release year."
      kind: year
      asks: "Up to what year? | Newest you'd want?"
      says: "nothing newer than {} | {} or earlier | from before {}"
    free_only:
      names: "included_in_plan | no_rentals"
      about: "only titles with no extra charge"
      asks: "Free titles only? | Just what's included in your plan?"
      yes: "I'm not paying extra | free ones only | no rentals | only what comes with my subscription"
      no: "happy to rent | doesn't have to be free | I'll pay for a good one | show paid titles too"
    subtitles:
      names: "captions | subs"
      about: "play with subtitles"
      asks: "Subtitles on? | Do you want captions?"
      yes: "with subs | I can't follow without captions | I'm hard of hearing so put the text on | subtitles please"
      no: "no subtitles | I don't want to read a film | captions off | text on screen distracts me"
    runtime:
      about: "length of the film"
      requests: "how long is it | what's the running time?"
play music:
  openers: "put some music on | play something | I want tunes"
  several: "play {artist} on the {device} | {mood} stuff at volume {volume}, [shuffle=yes: mixed up] | {artist} but never {exclude_artist} | something {mood} on the {device}, [explicit=no: clean versions]"
  chatter: "I saw them live in 2011 | the neighbours are away | it's too quiet in here"
  slots:
    artist:
      names: "performer | seed_artist"
      about: "artist to play"
      examples: "Adele | Fleetwood Mac | Miles Davis | Daft Punk | Bad Bunny | Nina Simone | Coldplay | Arctic Monkeys | Dolly Parton"
      asks: "Which artist? | Who do you want to hear?"
      says: "play {} | some {} | {} would be great"
      any: "anyone | you choose the artist"
      offers: "You've been playing a lot of {}. More of that?"
    exclude_artist:
      names: "blocked_artist | skipArtist"
      about: "Artist to leave out of the mix."
      examples: "Adele | Ed Sheeran | Nickelback | Drake | Coldplay | ABBA | Taylor Swift | Oasis | Dolly Parton"
      asks: "Anyone I should leave out? | Who do you want skipped?"
      says: "no {} | I can't stand {} | if {} comes on, skip"
    mood:
      names: "vibe | energy"
      about: "mood of the music"
      values: {calm: "chill | mellow", upbeat: "lively | energetic", sad: "melancholy | gloomy", focus: "study | concentration"}
      implied: {calm: "I'm trying to unwind", upbeat: "I want to dance", focus: "I've got to get some work done"}
      asks: "What mood? | What kind of vibe?"
      says: "something {} | {} music | keep it {}"
    device:
      names: "output | playback_device"
      about: "where the music plays"
      values: {speaker: "Sonos | smart speaker", tv: "television | telly", headphones: "earbuds | AirPods", car: "car stereo"}
      asks: "Where should I play it? | On which device?"
      says: "on the {} | through my {} | {} please"
    volume:
      names: "level | vol"
      about: "playback volume"
      range: "5 100"
      asks: "How loud? | What volume?"
      says: "volume {} | turn it to {} | at {} percent"
    shuffle:
      names: "random_order | shuffleOn"
      about: "play in random order"
      asks: "Shuffle? | Want it in random order?"
      yes: "shuffle it | not in order | mix them up | random is good"
      no: "in order please | don't shuffle | start to finish as released | keep the track order"
    explicit:
      names: "allow_explicit | explicit_ok"
      about: "Explicit lyrics are allowed."
      asks: "Allow explicit lyrics? | Is swearing okay?"
      yes: "swearing's fine | don't censor it | no radio edits | uncut versions"
      no: "clean versions only | the kids are listening | no swearing | filter the explicit stuff"
newspaper holiday hold:
  openers: "I need to pause my paper | vacation hold please | going away, stop the newspaper"
  several: "stop it {stop_date} and restart {resume_date} | account {subscriber_no}, {edition} edition, pause from {stop_date} | back on {resume_date}, [missed_issues=donate: give mine to a school] | {subscriber_no}, [keep_digital=yes: leave the app working]"
  chatter: "been a reader for 31 years | we're off to Madeira | the crossword's got too easy"
  slots:
    subscriber_no:
      names: "account_number | subId"
      about: "subscriber number"
      pattern: "SUB###### | ###-####"
      asks: "Subscriber number? | What's the number on your label?"
      says: "subscriber {} | my account is {} | {} is on the wrapper"
    edition:
      names: "package | product"
      about: "which print package"
      values: {daily: "seven-day | everyday", weekend: "Saturday and Sunday | Sat-Sun", weekday: "Monday to Friday | five-day"}
      asks: "Which package do you get? | Daily, weekday or weekend?"
      says: "I get the {} paper | {} package | we're on the {} delivery"
    stop_date:
      names: "hold_start | suspendFrom"
      about: "first day without delivery"
      kind: date
      asks: "When should delivery stop? | Hold from when?"
      says: "stop from {} | we leave {} | {} should be the first one skipped"
    resume_date:
      names: "hold_end | resumeOn"
      about: "day delivery starts again"
      kind: date
      asks: "When should it restart? | Resume on what date?"
      says: "start again {} | we're home {} | {} I want it on the mat again"
    missed_issues:
      names: "hold_option | disposition"
      about: "What happens to the skipped copies."
      values: {credit: "a refund | money off", donate: "donation | charity", save: "a bundle on return | holding them"}
      implied: {credit: "knock them off my bill", donate: "let a school have them", save: "keep them and I'll read them all when I'm back"}
      asks: "Credit, donate or save the missed copies? | What shall we do with the skipped issues?"
      says: "for the missed ones, {} | I'll take {} | {} for those copies"
    keep_digital:
      names: "digital_access | keepOnline"
      about: "online access continues during the hold"
      asks: "Keep digital access meanwhile? | Do you want the app to stay active?"
      yes: "I'll read on the iPad | don't cut off the website | leave the app on | keep online going"
      no: "pause the app too | I want a total break from news | no digital | won't be reading online"
record a programme:
  openers: "record something for me | set the DVR | I want to tape a show"
  several: "record {show} on {channel} at {time} | {show} in {quality}, [series_link=yes: every episode] | start {pad_before} minutes early and run {pad_after} over | {channel}, {time}, [protect=yes: and don't ever delete it]"
  chatter: "the box is 87 percent full | no spoilers please | my wife watches it with her sister in Cork"
  slots:
    show:
      names: "programme_title | program"
      about: "programme to record"
      examples: "Match of the Day | Jeopardy | Bake Off | the evening news | Planet Earth | Survivor | Doctor Who | Antiques Roadshow"
      asks: "Which programme? | What show?"
      says: "record {} | {} is the show | I don't want to miss {}"
    channel:
      names: "station | network"
      about: "channel it is on"
      examples: "BBC One | ITV | NBC | Channel 4 | Discovery | HBO | Sky Arts | PBS"
      asks: "Which channel? | What's it on?"
      says: "it's on {} | {} is showing it | the {} broadcast"
    time:
      names: "air_time | startsAt"
      about: "broadcast time"
      kind: time
      asks: "What time is it on? | When does it air?"
      says: "it airs at {} | the {} showing | on at {}"
      offers: "There's a showing at {}. That one?"
    pad_before:
      names: "pre_padding | startEarlyMins"
      about: "Minutes recorded before the start."
      range: "2 15"
      unit: "minutes | mins"
      asks: "How many minutes early should it start? | Padding before?"
      says: "start {} minutes early | {} mins before | lead-in of {} minutes"
    pad_after:
      names: "post_padding | endLateMins"
      about: "Minutes recorded after the end."
      range: "2 60"
      unit: "minutes | mins"
      asks: "How many minutes extra at the end? | Padding after?"
      says: "run {} minutes over | {} mins after | add {} on the end in case it overruns"
    quality:
      names: "resolution | definition"
      about: "recording quality"
      values: {sd: "SD | standard definition", hd: "HD | 1080p", uhd: "4K | ultra HD"}
      implied: {sd: "use the least disk space possible", uhd: "sharpest picture there is"}
      asks: "SD, HD or 4K? | What quality?"
      says: "in {} | {} is fine | get the {} version"
    series_link:
      names: "record_series | allEpisodes"
      about: "record every episode"
      asks: "Record the whole series? | Every episode?"
      yes: "the whole series | I don't want to miss a single week | series link it | get them all"
      no: "only this episode | just the one | not the whole season | a one-off recording"
    protect:
      names: "keep_forever | lock_recording"
      about: "recording is never auto-deleted"
      asks: "Protect it from deletion? | Keep it permanently?"
      yes: "never delete it | lock it | it's a keeper | don't let it get wiped"
      no: "it can go once I've watched it | no need to keep it | overwrite it if space runs out | leave it unlocked"
podcast discovery:
  openers: "recommend a podcast | need something new to listen to | any good pods"
  several: "a {format} show about {topic} | between {min_length} and {max_length} minutes, in {language} | {topic}, under {max_length} mins, [ad_free=yes: without adverts] | {language} {format} podcast, [finished=yes: one that's already wrapped up]"
  chatter: "I'm subscribed to 60 and listen to 3 | my commute into Leeds is so dull | everyone has a podcast now"
  slots:
    topic:
      names: "subject | query"
      about: "what the podcast is about"
      examples: "true crime | ancient Rome | personal finance | astronomy | parenting | Formula One | cooking | startups | folklore"
      asks: "About what? | Which topic?"
      says: "about {} | I'm into {} | {} interests me"
      offers: "Shows on {} are trending. Want those?"
    format:
      names: "style | showFormat"
      about: "Format of the show."
      values: {interview: "guest-based | Q and A", narrative: "storytelling | documentary-style", panel: "roundtable | group chat", solo: "monologue | single host"}
      implied: {interview: "I like hearing a different guest questioned each week", solo: "just one voice talking"}
      asks: "What format do you like? | Interview, narrative, panel or solo?"
      says: "a {} show | {} style | I prefer {} ones"
      any: "any format | style's not important"
    min_length:
      names: "min_minutes | durationMin"
      about: "shortest episode length in minutes"
      range: "5 45"
      unit: "minutes | min"
      asks: "Shortest episode you'd want? | Minimum length?"
      says: "at least {} minutes | nothing shorter than {} mins | {} minutes plus"
    max_length:
      names: "max_minutes | durationMax"
      about: "longest episode length in minutes"
      range: "20 180"
      unit: "minutes | min"
      asks: "Longest episode you'd want? | Maximum length?"
      says: "under {} minutes | {} mins tops | I lose interest after {} minutes"
      any: "as long as you like"
    language:
      names: "lang | audio_language"
      about: "spoken language"
      kind: language
      asks: "In which language? | What language?"
      says: "in {} | {} speaking hosts | has to be {}"
    ad_free:
      names: "no_ads | adFree"
      about: "only shows without adverts"
      asks: "Ad-free only? | Should I exclude shows with ads?"
      yes: "no ads | I can't bear sponsor reads | ad-free please | nothing with commercials"
      no: "ads are fine | I just skip the adverts anyway | don't mind sponsors | needn't be ad-free"
    finished:
      names: "completed_series | is_complete"
      about: "Only series that have ended."
      asks: "Do you want a completed series? | Only finished shows?"
      yes: "one that's already wrapped up | I don't want to wait for new episodes | complete so I can binge | finished series only"
      no: "ongoing is fine | I like a new episode every week | it needn't have ended | something still running"
    host:
      about: "who presents it"
      requests: "who hosts it | who's the presenter?"
change streaming plan:
  openers: "I want to change my plan | switch my streaming package | about my subscription tier"
  several: "move me from {current_plan} to {new_plan} | {new_plan} instead of {current_plan}, billed {billing} | account {email}, {screens} screens, [sports=yes: with the sport] | {new_plan} please, [immediate=no: from next cycle]"
  chatter: "you've put prices up 3 times | my ex still uses my profile | only joined for that Korean show"
  slots:
    email:
      names: "account_email | login"
      about: "email on the account"
      kind: email
      asks: "What's the account email? | Which email do you sign in with?"
      says: "I log in with {} | account is {} | {} is my email"
    current_plan:
      names: "from_tier | existingPlan"
      about: "plan the customer has now"
      values: {basic: "entry level | the cheapest tier", standard: "the middle tier | regular", premium: "the top tier | ultimate"}
      asks: "Which plan are you on? | What's your current tier?"
      says: "I'm on {} now | currently paying for {} | {} is what I've got"
    new_plan:
      names: "to_tier | requestedPlan"
      about: "plan the customer wants"
      values: {basic: "entry level | the cheapest tier", standard: "the middle tier | regular", premium: "the top tier | ultimate"}
      asks: "Which plan would you like? | Switch to what?"
      says: "put me on {} | I want {} | {} from now on"
      offers: "I'd suggest {}. Switch to that?"
    billing:
      names: "billing_period | interval"
      about: "How often the customer is charged."
      values: {monthly: "month by month | each month", annual: "yearly | once a year"}
      implied: {annual: "I'll pay twelve months up front"}
      asks: "Monthly or annual? | How do you want to be billed?"
      says: "bill me {} | {} payments | I'd rather pay {}"
    screens:
      names: "streams | concurrent_devices"
      about: "simultaneous screens"
      range: "2 6"
      asks: "How many screens at once? | Number of streams?"
      says: "{} screens | {} of us watch at the same time | need {} streams"
    sports:
      names: "sports_addon | includeSport"
      about: "add the sports pack"
      topic: "the sports pack"
      asks: "Add the sports pack? | Want live sport?"
      yes: "add sport | can't miss the football | I want the live games | throw in the sports pack"
      no: "no sport | nobody here watches games | drop the sports bit | films and series only"
    immediate:
      names: "apply_now | effective_immediately"
      about: "change takes effect at once"
      asks: "Apply it right away? | Should it start immediately?"
      yes: "do it now | don't wait for the next bill | straight away | I want it working tonight"
      no: "from next cycle | wait till renewal | not just yet, let this period run out | after what I've paid for ends"
radio song request:
  openers: "can I request a song | I'd like a shout-out on air | request line?"
  several: "play {song} for {dedicated_to} from {listener} | {listener} in {town} here, can I have {song} | for {dedicated_to}, it's their {occasion}, around {time} | {song} please, [on_air=no: but don't ring me]"
  chatter: "listening since 6 this morning | love the show Dave | we have you on in the workshop all day"
  slots:
    song:
      names: "track | song_title"
      about: "song requested"
      examples: "Dancing Queen | Mr Blue Sky | Wonderwall | Here Comes the Sun | Jolene | Purple Rain | Sweet Caroline | Don't Stop Me Now"
      asks: "Which song? | What shall we play?"
      says: "play {} | could we hear {} | {} is the one"
      any: "DJ's choice | play anything"
    listener:
      names: "from_name | requester"
      about: "Name of the person making the request."
      kind: first_name
      asks: "What's your name? | Who's it from?"
      says: "it's from {} | {} here | love from {}"
    dedicated_to:
      names: "to_name | dedication"
      about: "Name of the person it is dedicated to."
      kind: first_name
      asks: "Who's it for? | Dedicated to whom?"
      says: "it's for {} | this goes out to {} | {} deserves a mention"
    town:
      names: "listening_in | city"
      about: "listener's town"
      kind: city
      asks: "Where are you listening? | Which town?"
      says: "listening in {} | over here in {} | {} calling"
    occasion:
      names: "reason | event"
      about: "what is being marked"
      values: {birthday: "bday | big five-oh", anniversary: "silver wedding | wedding anniversary", retirement: "last day before retiring", graduation: "degree ceremony"}
      implied: {birthday: "she turns another year older", retirement: "he's giving up work for good", anniversary: "we got married on this day"}
      asks: "What's the occasion? | What are we celebrating?"
      says: "it's their {} | to mark the {} | happy {} to them"
    time:
      names: "play_at | slot"
      about: "when to play it"
      kind: time
      asks: "Roughly what time? | When will they be listening?"
      says: "around {} | they'll be tuned in at {} | {} if you can"
    on_air:
      names: "will_speak_live | call_back_ok"
      about: "listener agrees to talk on air"
      asks: "Would you talk to us on air? | Can we call you live?"
      yes: "I'd love to go on air | I'm not shy, ring me | put me through live | happy to chat to the DJ"
      no: "too shy for that | just read it out | don't put me on air | I can't talk, I'm at work"
audiobook search:
  openers: "find me an audiobook | I've a credit to spend | want a book to listen"
  several: "{genre} by {author} | written by {author} and read by {narrator} | {genre} under {max_hours} hours, [abridged=no: the full text] | anything {narrator} narrates, [in_series=no: standalone]"
  chatter: "got through 34 books last year | I listen while walking Bruno | the last one put me to sleep"
  slots:
    author:
      names: "writer | written_by"
      about: "author of the book"
      kind: full_name
      asks: "Which author? | Written by whom?"
      says: "written by {} | a {} novel | something {} wrote"
      any: "any author | not fussy who wrote it"
    narrator:
      names: "reader | read_by"
      about: "voice of the recording"
      kind: full_name
      asks: "Any narrator you like? | Read by whom?"
      says: "read by {} | I love {} as a voice | with {} narrating"
      any: "any voice | narrator doesn't matter"
      offers: "There's a recording read by {}. Would that do?"
    genre:
      names: "shelf | category"
      about: "Genre filter."
      values: {crime: "mystery | whodunnit", fantasy: "sword and sorcery", biography: "memoir | life story", self_help: "self-improvement | personal growth"}
      implied: {crime: "I like a murder and a detective", fantasy: "give me dragons and wizards"}
      asks: "Which genre? | What sort of book?"
      says: "some {} | I mostly read {} | {} please"
    max_hours:
      names: "max_length_hours | lengthCap"
      about: "longest running time in hours"
      range: "3 40"
      unit: "hours | hrs"
      asks: "How many hours at most? | Maximum length?"
      says: "under {} hours | {} hrs max | no longer than {} hours"
      any: "any length"
    abridged:
      names: "is_abridged | shortened"
      about: "whether an abridged version is wanted"
      asks: "Do you want it abridged? | A shortened version?"
      yes: "abridged please | I don't need every word | the condensed version | cut down is better"
      no: "unabridged | the full text | nothing cut out | I want every word"
      any: "abridged or not, either"
    in_series:
      names: "part_of_series | series"
      about: "Book should belong to a series."
      asks: "Would you like a series? | Should it be part of a series?"
      yes: "a series I can sink into | something with sequels | not a standalone | first of a trilogy maybe"
      no: "standalone | no sequels | one and done | can't commit to a series"
    sample:
      about: "link to an audio sample"
      requests: "can I hear a sample | is there a preview?"
place a classified ad:
  openers: "I want to place an ad | put a notice in the paper | how do I advertise with you"
  several: "{headline} in {section}, running {first_run} to {last_run} | {words} words under {section}, [photo=yes: with a picture] | start {first_run}, headed {headline} | till {last_run}, [hide_contact=yes: use a box number]"
  chatter: "sold my caravan through you in 2015 | does anyone still read print | my nephew says use Facebook"
  slots:
    section:
      names: "classification | column"
      about: "section the ad runs in"
      values: {for_sale: "items for sale | buy and sell", jobs: "situations vacant | help wanted", property: "real estate | homes", announcements: "family notices | births and marriages"}
      implied: {jobs: "we're hiring", for_sale: "I've got a few bits to flog"}
      asks: "Which section? | Where should it appear?"
      says: "under {} | in the {} pages | {} column"
    headline:
      names: "heading | ad_title"
      about: "Bold first line of the ad."
      examples: "Bargain of the Week | Must See | Start Immediately | Rare Opportunity | Great News | Don't Miss Out | Local and Friendly | Available Now"
      asks: "What's the headline? | What should the bold line say?"
      says: "head it {} | {} in bold at the top | the headline is {}"
    words:
      names: "word_count | length"
      about: "length in words"
      range: "10 120"
      unit: "words"
      asks: "How many words? | How long is the text?"
      says: "{} words | it comes to {} words | word count {}"
    first_run:
      names: "start_date | firstInsertion"
      about: "first publication date"
      kind: date
      asks: "When should it first appear? | Start date?"
      says: "start it {} | first in {} | {} for the first insertion"
      offers: "The next issue with space is {}. Okay?"
    last_run:
      names: "end_date | lastInsertion"
      about: "last publication date"
      kind: date
      asks: "When should it stop? | Final date?"
      says: "run it until {} | pull it after {} | {} is the last day"
    photo:
      names: "with_image | hasPhoto"
      about: "ad includes a picture"
      asks: "Include a photo? | Will there be a picture?"
      yes: "with a picture | I'll send an image | it won't get noticed without a photo | add the snap"
      no: "text only | no photo | haven't got a picture | just the wording"
    hide_contact:
      names: "box_number | anonymous"
      about: "replies go through the paper so contact details stay unpublished"
      asks: "Keep your details hidden? | Do you want a box number?"
      yes: "don't print my number | use a box number | I'd like to stay anonymous | replies via you please"
      no: "print my phone number | people can contact me direct | no box number | nothing to hide"
game recommendation:
  openers: "what game should I get | recommend me a game | bored, need smth to play"
  several: "a {genre} game on {platform} under {budget} | loved {liked}, hated {disliked} | like {liked} but on {platform}, [multiplayer=yes: to play with mates] | {genre}, [violence_ok=no: nothing gory], not like {disliked}"
  chatter: "my backlog is 200 games deep | I peaked at Tetris in 1994 | my controller drifts"
  slots:
    platform:
      names: "system | console"
      about: "gaming platform"
      values: {pc: "Steam | computer", playstation: "PS5 | PS4", xbox: "Series X | Xbox One", switch: "Nintendo | Switch Lite", mobile: "iPhone | Android"}
      asks: "Which platform? | What do you play on?"
      says: "on {} | I've got {} | {} player here"
    genre:
      names: "game_type | tag"
      about: "Genre of game."
      values: {rpg: "role-playing | RPG", puzzle: "brain teaser | logic", racing: "driving | karting", strategy: "4X | tactics"}
      implied: {racing: "I want fast cars", puzzle: "give me riddles to solve", rpg: "I love levelling up a character and doing quests"}
      asks: "What genre? | What type of game?"
      says: "a {} game | {} is my thing | something {}"
      any: "any genre | I play everything"
    liked:
      names: "similar_to | favourite_game"
      about: "a game the user enjoyed"
      examples: "Stardew Valley | Elden Ring | Portal | Minecraft | Hades | Mario Kart | Skyrim | Fortnite"
      asks: "Name a game you loved. | What have you enjoyed?"
      says: "I loved {} | more like {} | {} was brilliant"
    disliked:
      names: "not_like | disliked_game"
      about: "a game the user did not enjoy"
      examples: "Stardew Valley | Elden Ring | Portal | Minecraft | Dark Souls | FIFA | Skyrim | Fortnite"
      asks: "Any game you didn't get on with? | What did you dislike?"
      says: "couldn't get into {} | nothing like {} | {} bored me"
    budget:
      names: "max_price | priceCap"
      about: "most the user will spend"
      kind: money
      asks: "Budget? | How much will you spend?"
      says: "under {} | I've {} to spend | {} max"
      any: "price no object"
    multiplayer:
      names: "co_op | is_multiplayer"
      about: "game must support several players"
      asks: "Do you want multiplayer? | Playing with others?"
      yes: "co-op please | I don't want to play alone | for me and my mates | needs online play"
      no: "single player | just me | no online stuff | I game to get away from people"
    violence_ok:
      names: "allow_mature | violent_content"
      about: "Violent content is acceptable."
      asks: "Is violence okay? | Include mature titles?"
      yes: "gore doesn't bother me | violence is fine | the bloodier the better | no need to keep it family friendly"
      no: "nothing gory | my six year old will be watching | keep it peaceful | no violence"
