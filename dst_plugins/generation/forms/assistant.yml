create calendar event:
  openers: "add something to my calendar | new event | put a thing in my diary"
  several: "{title} {date} from {start} to {end} | put {title} with {invitee} at {start} | block {start} till {end} on my {calendar} calendar, [private=yes: hidden from others] | {date}, {title}, [video_link=no: no call link]"
  chatter: "I had 7 meetings yesterday | this week is mad | Tom never turns up on time"
  slots:
    title:
      names: "event_name | summary"
      about: "title of the event | Text shown on the calendar entry."
      examples: "budget review | haircut | sprint planning | parents evening | yoga | quarterly check-in | book club | car MOT | coffee catch-up"
      asks: "What's the event called? | What should I name it?"
      says: "call it {} | it's for {} | {} is the title"
    date:
      names: "event_date | day"
      about: "day of the event"
      kind: date
      asks: "What day? | When is it?"
      says: "it's {} | schedule it for {} | {} is the day"
    start:
      names: "start_time | dtstart"
      about: "when the event begins"
      kind: time
      asks: "When does it start? | Start time?"
      says: "starts at {} | kicking off {} | {} start"
      offers: "You're free at {}. Start it then?"
    end:
      names: "end_time | dtend"
      about: "when the event ends"
      kind: time
      asks: "When does it end? | Until when?"
      says: "until {} | should wrap up by {} | {} finish"
    invitee:
      names: "attendee | guest"
      about: "person to invite"
      kind: full_name
      asks: "Who should I invite? | Who's attending?"
      says: "invite {} | it's with {} | {} should be on it"
    calendar:
      names: "calendar_id | which_calendar"
      about: "Calendar the event is saved to."
      values: {work: "office | business", personal: "own | individual", family: "household | shared home"}
      implied: {family: "put it where my wife and kids will see it"}
      asks: "Which calendar? | Work, personal or family?"
      says: "on my {} calendar | save it to the {} one | {} diary"
    private:
      names: "is_private | hide_details"
      about: "hide the details from other people"
      asks: "Make it private? | Should I hide the details?"
      yes: "mark it private | nobody else should see what it is | just show me as busy | don't make it visible"
      no: "anyone can see it | it's no secret | leave it public | no need to hide it"
    video_link:
      names: "add_conferencing | onlineMeeting"
      about: "attach a video call link"
      topic: "a video link"
      asks: "Add a video link? | Is it an online meeting?"
      yes: "add a Zoom link | we won't be in the same room | people will dial in | attach a Teams call"
      no: "no link needed | it's in person | nobody's dialling in | skip the video"
set a reminder:
  openers: "set a reminder | remind me of something | don't let me forget a thing"
  several: "remind me to {task} {date} at {time} | at {time} {repeat} tell me to {task} | {task}, {date}, [nag=yes: keep on at me till it's done] | {priority} priority reminder to {task}"
  chatter: "my memory is like a sieve | I forgot Jo's birthday 2 years running | you're better than sticky notes"
  slots:
    task:
      names: "reminder_text | todo"
      about: "what to be reminded of"
      examples: "call the bank | take the bins out | water the tomatoes | pay rent | defrost the chicken | renew my passport | stretch | pick up the dry cleaning | text grandma back"
      asks: "What's the reminder for? | What should I remind you to do?"
      says: "I need to {} | remind me to {} | {}, that's the reminder"
    date:
      names: "due_date | on"
      about: "day the reminder fires"
      kind: date
      asks: "Which day? | For when?"
      says: "set it for {} | {} please | it should go off {}"
    time:
      names: "trigger_time | at"
      about: "Time of day to notify."
      kind: time
      asks: "At what time? | When should I ping you?"
      says: "ping me at {} | {} sharp | around {}"
      offers: "Is {} a good time?"
    repeat:
      names: "recurrence | rrule"
      about: "how often it repeats"
      values: {never: "just once | one time only", daily: "every day | each day", weekly: "every week | once a week", monthly: "every month | once a month"}
      implied: {never: "it doesn't need to repeat", daily: "seven days a week"}
      asks: "Should it repeat? | How often?"
      says: "{} please | have it go off {} | frequency: {}"
    priority:
      names: "importance | prio"
      about: "priority of the reminder"
      values: {low: "minor | bottom", normal: "regular | medium", high: "top | critical"}
      implied: {high: "I absolutely must not miss this", low: "no big deal if I miss it"}
      asks: "What priority? | How important is it?"
      says: "{} priority | flag it as {} | importance is {}"
    nag:
      names: "persistent | repeat_until_done"
      about: "Keep alerting until marked complete."
      asks: "Keep alerting until you tick it off? | Should I nag you?"
      yes: "keep on at me | don't stop until I've done it | nag away | one ping won't be enough"
      no: "don't nag | a single ping will do | tell me and then leave me alone | no follow-up alerts"
get directions:
  openers: "I need directions | navigate | how do I get somewhere"
  several: "from {origin} to {destination} by {mode} | get me to {destination} by {arrive_by}, [avoid_tolls=yes: no tolls] | {destination} via {stop}, leaving from {origin} | {mode} to {destination}, [use_highways=no: back roads only]"
  chatter: "the A14 was a nightmare yesterday | I have no sense of direction | took me 2 hours last time"
  slots:
    origin:
      names: "from | start_point"
      about: "where the route starts"
      kind: street_address
      asks: "Where are you starting? | From where?"
      says: "I'm at {} | setting off from {} | {} is my starting point"
    destination:
      names: "to | end_point"
      about: "where the route ends"
      kind: street_address
      asks: "Where to? | What's the destination?"
      says: "take me to {} | heading for {} | {} is where I need to be"
    stop:
      names: "waypoint | via"
      about: "Optional stop along the way."
      examples: "a gas station | the post office | a cash machine | Starbucks | the pharmacy | a supermarket | the library | a florist"
      asks: "Where do you want to stop on the way? | Which stop should I add?"
      says: "stop at {} on the way | swing by {} | via {}"
    mode:
      names: "travel_mode | transport"
      about: "way of travelling"
      values: {car: "driving | motor", foot: "walking", bike: "bicycle | cycling", transit: "public transport | bus or train"}
      implied: {car: "I'm behind the wheel", foot: "I fancy a stroll", bike: "I'll be pedalling"}
      asks: "How are you travelling? | Car, foot, bike or transit?"
      says: "by {} | {} directions | give me the {} route"
      any: "whichever way's fastest | any transport"
    arrive_by:
      names: "arrival_time | eta_target"
      about: "time to arrive by"
      kind: time
      asks: "When do you need to be there? | Arrive by what time?"
      says: "I need to be there by {} | arriving {} | {} is when they expect me"
    avoid_tolls:
      names: "no_tolls | avoidTollRoads"
      about: "route should avoid toll roads"
      asks: "Avoid tolls? | Should I keep you off toll roads?"
      yes: "no tolls | I'm not paying to use a road | free roads only | steer clear of the turnpike charges"
      no: "tolls are fine | I don't mind paying tolls | I've got a toll tag so use them | no need to dodge tolls"
    use_highways:
      names: "allow_motorways | highways"
      about: "Motorways may be used."
      asks: "Are motorways okay? | Can I use highways?"
      yes: "highways are fine | take the motorway | I've nothing against the freeway | stick to the interstate"
      no: "avoid motorways | back roads only | keep me off the freeway | highways make me nervous"
    traffic:
      about: "traffic on the route"
      requests: "how's the traffic | any delays?"
    distance:
      about: "length of the route"
      requests: "how far is it | how many miles?"
weather alerts:
  openers: "set up weather alerts | I want a forecast notification | keep me posted on the weather"
  several: "warn me about {conditions} in {city} | alert if it's under {low} or over {high} | {city} forecast at {time} in {units} | above {high} or below {low} in {city}, [overnight=no: but don't wake me]"
  chatter: "it hit 38 in Seville when we were there | got soaked on Monday | forecasters never get it right"
  slots:
    city:
      names: "location | place"
      about: "place to watch"
      kind: city
      asks: "For which city? | Where?"
      says: "for {} | I live in {} | {} weather"
      offers: "Shall I use {}, your last location?"
    conditions:
      names: "alert_types | phenomena"
      about: "weather to be warned about"
      multiple: yes
      values: {rain: "showers | downpours", snow: "blizzards | sleet", wind: "gales | strong gusts", fog: "mist", thunderstorm: "lightning | thunder"}
      implied: {rain: "tell me when I'll need an umbrella"}
      asks: "Which conditions? | What should I warn you about?"
      says: "warn me about {} | {} mainly | I care about {}"
    low:
      names: "min_temp | cold_threshold"
      about: "Alert when the temperature falls below this."
      range: "0 20"
      unit: "degrees"
      asks: "Below what temperature? | Cold threshold?"
      says: "if it drops under {} | colder than {} degrees | {} for the lower limit"
    high:
      names: "max_temp | heat_threshold"
      about: "Alert when the temperature rises above this."
      range: "21 99"
      unit: "degrees"
      asks: "Above what temperature? | Heat threshold?"
      says: "if it climbs past {} | hotter than {} degrees | {} for the upper limit"
    units:
      names: "scale | temperature_unit"
      about: "temperature scale"
      values: {celsius: "centigrade | metric", fahrenheit: "F | imperial"}
      implied: {fahrenheit: "use the American scale", celsius: "the scale where water freezes at zero"}
      asks: "Celsius or Fahrenheit? | Which units?"
      says: "in {} | I think in {} | {} please"
    time:
      names: "briefing_time | send_at"
      about: "time of the daily forecast"
      kind: time
      asks: "When do you want the daily forecast? | What time should I send it?"
      says: "send the forecast at {} | brief me at {} | {} each day"
    overnight:
      names: "night_alerts | allowAtNight"
      about: "alerts may sound at night"
      asks: "Can I alert you overnight? | Allow alerts while you sleep?"
      yes: "wake me if you have to | day or night | I don't mind night alerts | no quiet hours"
      no: "don't wake me | daytime only | stay silent while I sleep | hold them till morning"
    pollen:
      about: "pollen count"
      requests: "what's the pollen like | is it a bad hay fever day?"
send a message:
  openers: "send a message | I want to text someone | write to somebody for me"
  several: "tell {recipient} {body} | {app} to {recipient} saying {body} | message {recipient} at {send_at} and sign it {signature} | from {signature} to {recipient}, [share_location=yes: with my location]"
  chatter: "my hands are full | I've got 58 unread | autocorrect hates me"
  slots:
    recipient:
      names: "to | contact_name"
      about: "who gets the message"
      kind: first_name
      asks: "Who's it for? | Send to whom?"
      says: "send it to {} | it's for {} | {} needs to get this"
    signature:
      names: "from_name | sign_off"
      about: "name the message is signed with"
      kind: first_name
      asks: "Who should I say it's from? | How do you want to sign it?"
      says: "sign it {} | say it's from {} | put {} at the bottom"
    body:
      names: "text | message_content"
      about: "The message itself."
      examples: "running late | dinner is ready | call me when you land | on my way | the keys are under the mat | happy anniversary | we need milk | meeting is cancelled | good luck in there"
      asks: "What's the message? | What should it say?"
      says: "say {} | the message is {} | just write {}"
    app:
      names: "channel | service"
      about: "app used to send"
      values: {sms: "plain text | SMS", whatsapp: "WhatsApp | whats app", email: "e-mail | Gmail", telegram: "Telegram"}
      asks: "Which app? | How should I send it?"
      says: "use {} | over {} | {} is best"
      any: "any app | however you like"
    send_at:
      names: "scheduled_time | deliverAt"
      about: "time to send"
      kind: time
      asks: "When should it go? | Send at what time?"
      says: "send it at {} | hold it until {} | {} is when it should go"
    share_location:
      names: "attach_location | includeGps"
      about: "attach current location"
      asks: "Attach your location? | Share where you are?"
      yes: "drop a pin too | let them see where I am | include my location | they won't find me without a map pin"
      no: "no location | they needn't know where I am | words only | keep my whereabouts out of it"
    read_back:
      names: "confirm_before_send | preview"
      about: "Read the message aloud before sending."
      asks: "Want me to read it back first? | Preview before sending?"
      yes: "read it back first | don't send until I've heard it | let me check it | show me a preview"
      no: "no need to read it back | skip the preview | I trust you, fire it off | don't ask me to confirm"
thermostat schedule:
  openers: "change the thermostat schedule | thermostat settings | I want to program the temperature"
  several: "{zone} at {day_temp} by day and {night_temp} at night | {mode} from {on_time} to {off_time} | {night_temp} overnight, {day_temp} otherwise, [away_detect=yes: and ease off when we're out] | put the {zone} on {mode} at {on_time}"
  chatter: "last bill was 240 | Anna is always cold | this house leaks like a sieve"
  slots:
    zone:
      names: "room | area"
      about: "room or zone to control"
      examples: "living room | upstairs | bedroom | study | whole house | conservatory | basement | guest room"
      asks: "Which zone? | For which room?"
      says: "in the {} | just the {} | the {} thermostat"
    mode:
      names: "hvac_mode | operation"
      about: "Operating mode."
      values: {heat: "heating | warm air", cool: "AC | air con", fan: "fan only | ventilation", auto: "automatic"}
      implied: {heat: "I'm freezing in here", cool: "it's like an oven in here", fan: "just move the air around"}
      asks: "Heat, cool, fan or auto? | Which mode?"
      says: "switch to {} | {} mode | run the {}"
    day_temp:
      names: "comfort_setpoint | dayTarget"
      about: "daytime target temperature"
      range: "18 25"
      unit: "degrees"
      asks: "Daytime temperature? | How warm during the day?"
      says: "{} during the day | daytime should be {} | keep it at {} while we're up"
      offers: "Most people pick {} for daytime. Use that?"
    night_temp:
      names: "sleep_setpoint | nightTarget"
      about: "night-time target temperature"
      range: "13 20"
      unit: "degrees"
      asks: "And at night? | Overnight temperature?"
      says: "{} at night | overnight make it {} | I sleep best at {} degrees"
    on_time:
      names: "start | switch_on_at"
      about: "time the system turns on"
      kind: time
      asks: "When should it come on? | Start time?"
      says: "come on at {} | fire up at {} | {} switch-on"
    off_time:
      names: "stop | switch_off_at"
      about: "time the system turns off"
      kind: time
      asks: "When should it go off? | Stop time?"
      says: "off at {} | run until {} | {} it can shut down"
    away_detect:
      names: "geofencing | eco_when_away"
      about: "pause when nobody is home"
      asks: "Pause when nobody's home? | Turn on away detection?"
      yes: "don't run it in an empty house | pause when we leave | use geofencing | no point having it on if we're out"
      no: "keep going even if we're out | no geofencing | don't track our phones | never pause it, the dog's home"
    humidity:
      about: "indoor humidity"
      requests: "what's the humidity | how damp is it inside?"
set an alarm:
  openers: "set an alarm | I need waking up | new alarm pls"
  several: "wake me at {time} on {days} | {time} with {sound} at volume {volume} | {sound}, [snooze=no: no snoozing], {time} | alarm {days} at {time}, backup at {backup_time}, [vibrate=yes: buzz too]"
  chatter: "I only got 5 hours last night | not a morning person | slept through my flight to Rome once"
  slots:
    time:
      names: "alarm_time | wake_at"
      about: "time of the main alarm"
      kind: time
      asks: "For what time? | When do you want to wake up?"
      says: "wake me at {} | I have to be up at {} | {} for the main one"
    backup_time:
      names: "second_alarm | fallbackTime"
      about: "time of a second alarm in case the first is missed"
      kind: time
      asks: "When should the backup ring? | Time for the second alarm?"
      says: "backup at {} | another at {} just in case | if I sleep through, try again at {}"
    days:
      names: "repeat_days | schedule"
      about: "Days on which it rings."
      values: {weekdays: "work days | Monday to Friday", weekends: "Saturday and Sunday | Sat and Sun", every_day: "all days | all seven days"}
      implied: {weekdays: "only when I have to go to the office"}
      asks: "On which days? | Weekdays, weekends or every day?"
      says: "on {} | repeat {} | {} please"
    sound:
      names: "ringtone | tone"
      about: "alarm sound"
      examples: "birdsong | the radio | ocean waves | a classic bell | wind chimes | piano | a rooster | my morning playlist"
      asks: "Which sound? | What do you want to wake up to?"
      says: "use {} | I like waking to {} | {} as the tone"
      any: "any sound | don't care what it plays"
    volume:
      names: "loudness | vol"
      about: "volume level"
      range: "1 10"
      asks: "How loud? | Volume level?"
      says: "volume {} | set the loudness to {} | at level {}"
    snooze:
      names: "allow_snooze | snoozeEnabled"
      about: "snooze button is available"
      asks: "Allow snooze? | Do you want a snooze option?"
      yes: "let me snooze | I can't live without snooze | keep the snooze button | I'll want a few more minutes"
      no: "no snoozing | don't let me doze off again | disable snooze | force me straight out of bed"
    vibrate:
      names: "haptics | vibration"
      about: "Vibrate as well as ring."
      asks: "Vibrate too? | Turn vibration on?"
      yes: "make it buzz | vibration on | sound alone won't wake me | shake my watch as well"
      no: "sound only | no buzzing | vibration off | I hate it rattling on the table"
lighting scene:
  openers: "set up the lights | make a new lighting scene | lights"
  several: "{room} lights {colour} at {brightness} percent | turn the {room} {colour} {trigger} | {brightness} percent for {timeout}, [fade=yes: nice and gradual] | {trigger}, {colour}, [notify=no: no need to tell me]"
  chatter: "we've got 23 of these bulbs now | Dad still uses the wall switch | the kids think it's magic"
  slots:
    room:
      names: "light_group | target"
      about: "group of lights"
      examples: "kitchen | porch | hallway | bedroom | garage | landing | patio | kids room"
      asks: "Which lights? | In which room?"
      says: "the {} lights | in the {} | {} lamps only"
    colour:
      names: "color | hue"
      about: "colour of the light"
      kind: colour
      asks: "What colour? | Which color should they be?"
      says: "make them {} | a {} glow | {} please"
      any: "any colour | surprise me on the color"
    brightness:
      names: "level_pct | dim_level"
      about: "Brightness from 0 to 100."
      range: "5 100"
      unit: "percent | %"
      asks: "How bright? | What brightness?"
      says: "{} percent | dim to {} | brightness {}"
    trigger:
      names: "activation | when"
      about: "what switches the scene on"
      values: {sunset: "at dusk | at sundown", motion: "on movement | when the sensor trips", arrival: "when I get home | on my return", voice: "on command | when I say so"}
      implied: {sunset: "they should come on as it gets dark", motion: "light up if anyone walks past"}
      asks: "What should trigger it? | When should it activate?"
      says: "trigger: {} | activate {} | {} is when I want it"
    timeout:
      names: "auto_off_after | duration"
      about: "how long the lights stay on"
      kind: duration
      asks: "For how long? | When should they switch off again?"
      says: "stay on for {} | off after {} | {} then off"
    fade:
      names: "transition | fade_in"
      about: "lights fade in gradually"
      asks: "Fade in gradually? | Want a soft transition?"
      yes: "fade them in | not all at once | bring them up slowly | no sudden glare"
      no: "instant on | no fading | snap straight on | I don't want to wait for them to ramp up"
    notify:
      names: "push_on_run | sendNotification"
      about: "Send a push notification whenever the scene runs."
      asks: "Notify you when it runs? | Want a push each time?"
      yes: "ping my phone when it runs | tell me each time | I want to know when it fires | notifications on"
      no: "run it silently | no notifications | my phone buzzes enough | don't tell me every time"
out of office reply:
  openers: "set my out of office | turn on auto reply | I'm going away, sort my email"
  several: "away from {from_date} to {to_date}, {reason} | until {to_date}, point people to {cover} at {cover_email} | {reason} starting {from_date}, [external=no: colleagues only] | {cover} is covering, [decline_meetings=yes: turn down any invites]"
  chatter: "came back to 900 emails last time | can't wait | Greg will still ring me anyway"
  slots:
    from_date:
      names: "start_date | ooo_from"
      about: "first day away"
      kind: date
      asks: "From when? | First day away?"
      says: "I'm off from {} | switch it on {} | {} is my first day out"
    to_date:
      names: "end_date | ooo_until"
      about: "last day away"
      kind: date
      asks: "Until when? | Last day away?"
      says: "through {} | keep it on till {} | {} is my last day off"
    reason:
      names: "template | absence_kind"
      about: "Which reply template to use."
      values: {vacation: "annual leave | holiday", sick: "medical leave | sick leave", business_trip: "work travel | a conference", parental: "maternity leave | paternity leave"}
      implied: {vacation: "I'll be lying on a beach", parental: "the baby's arriving", sick: "I'm recovering from an operation"}
      asks: "Why are you away? | Which kind of absence?"
      says: "it's {} | say I'm out for {} | {} is the reason"
    cover:
      names: "delegate | backup_contact"
      about: "colleague to contact meanwhile"
      kind: full_name
      asks: "Who's covering? | Who should people contact?"
      says: "{} is covering | send people to {} | urgent stuff goes to {}"
    cover_email:
      names: "delegate_email | forwardTo"
      about: "email of the covering colleague"
      kind: email
      asks: "What's their email? | Which address should I give out?"
      says: "they can write to {} | give out {} | {} is the address to use"
    external:
      names: "reply_to_external | outside_senders"
      about: "also reply to people outside the company"
      asks: "Reply to outside senders too? | Should external contacts get it?"
      yes: "clients should get it too | reply to everyone | not just colleagues | include outside senders"
      no: "internal only | outsiders don't need to know | just coworkers | don't send it to customers"
    decline_meetings:
      names: "auto_decline | rejectInvites"
      about: "Decline invitations that fall in the period."
      asks: "Decline meetings automatically? | Shall I turn down invites?"
      yes: "turn down all invites | I don't want any meetings landing | clear my diary | say no to everything"
      no: "leave my meetings alone | I'll still join some calls | don't decline anything | I'll answer invites myself"
move list items:
  openers: "tidy up my lists | I want to move something to another list | list stuff"
  several: "move {items} from {source_list} to {target_list} | put {items} on {target_list}, [keep_copy=no: and take them off the old one] | onto {target_list} from {source_list}, at the {position} | {items} to the {position}, share with {share_with}"
  chatter: "I have 14 lists and use none | I always forget the bags | Aldi was rammed today"
  slots:
    items:
      names: "entries | item_names"
      about: "items to move"
      multiple: yes
      examples: "batteries | oat milk | sun cream | bin bags | light bulbs | coffee filters | duct tape | birthday candles | toothpaste"
      asks: "Which items? | What should I move?"
      says: "move {} | it's {} | {} shouldn't be there"
    source_list:
      names: "from_list | src"
      about: "list the items are on now"
      examples: "groceries | camping | hardware store | weekend errands | Costco run | party prep | packing | someday"
      asks: "Which list are they on? | Move from where?"
      says: "they're on {} now | take them from {} | out of the {} list"
    target_list:
      names: "to_list | dest"
      about: "list the items should go to"
      examples: "groceries | camping | hardware store | weekend errands | Costco run | party prep | packing | someday"
      asks: "Which list should they go on? | Move to where?"
      says: "put them on {} | they belong in {} | over to the {} list"
    position:
      names: "insert_at | placement"
      about: "Where in the list to insert."
      values: {top: "start | beginning", bottom: "end | tail"}
      implied: {top: "I want to see them before anything else", bottom: "after everything that's already there"}
      asks: "Top or bottom? | Where in the list?"
      says: "at the {} | stick them at the {} | {} of the list"
      any: "anywhere in the list | order doesn't matter"
    share_with:
      names: "collaborator | shareTo"
      about: "person to share the list with"
      kind: first_name
      asks: "Who should I share it with? | Who else needs the list?"
      says: "share it with {} | {} should see it | give {} access"
    keep_copy:
      names: "duplicate | leave_original"
      about: "leave the items on the original list too"
      asks: "Keep them on the old list too? | Leave a copy behind?"
      yes: "keep them on both | don't delete the originals | copy rather than move | leave them where they were as well"
      no: "take them off the old one | no duplicates | delete the originals | I don't want them in two places"
