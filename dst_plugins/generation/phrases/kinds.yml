# A grammar of values. A gap names another rule, a pool of pools.py, a range such as {01-12} or a pattern
# such as {??##}, with filters after colons. Repeat a rule to make it likelier.

# People
first_name: >-
  {given} | {given} | {given} | {given} | {familiar_name} | {familiar_name} | {world_name} | {world_name} |
  {given}(/////-Marie/-Luc/ Ann)
last_name: >-
  {family} | {family} | {family} | {family} | {family} | {familiar_surname} | {familiar_surname} | {world_surname} |
  {world_surname} | {family}(//-{family}/-{familiar_surname}) |
  (van /van der /de /de la /von /O'/Mc/al-/El /Di /dos /bin /Le /St. ){family}
full_name: >-
  {first_name} {last_name} | {first_name} {last_name} | {first_name} {last_name} | {first_name} {last_name} |
  {first_name} {last_name} | {first_name} {last_name} | {familiar_name} {familiar_surname} |
  {world_name} {world_surname} | {first_name} | {first_name} | {first_name} ({given}/{family}/{?}./{?}) {last_name} |
  ({romanised_name}/{romanised_name}/{romanised_name}/{other_script_name}/{?}. {last_name}/{first_name} {last_name} Jr/{first_name} {?})
familiar_name: >-
  (Tom/Sam/Alex/Jo/Ben/Kate/Mike/Liz/Dan/Amy/Chris/Jen/Nick/Sue/Joe/Meg/Pete/Lucy/Dave/Emma/Max/Ella/Leo/Mia/Jack/Anna) |
  (John/Mary/Sarah/James/Laura/Peter/Maria/David/Julia/Paul/Nina/Oliver/Sophie/Hannah/Lucas/Marco/Giulia/Elena/Carlos) |
  (Will/Mark/Bill/Rose/Grace/Hope/Faith/Joy/Pat/Rob/Frank/Dawn/Summer/Chase/Hunter/Ray/Penny/Holly/Sky/Jordan/Bella/Biscuit)
familiar_surname: >-
  (Smith/Jones/Taylor/Wilson/Davies/Evans/Miller/Clarke/Walker/Murphy/Garcia/Martin/Lee/Johnson/Rossi/Bianchi/Kowalski/Nowak) |
  (Brown/Green/White/Black/Young/King/Hill/Wood/Baker/Cook/Price/Day/Long/Small/West/Park/Bell/Hall/Stone/Love/Street)
world_name: >-
  (Mohammed/Fatima/Omar/Aisha/Yusuf/Layla/Hassan/Noor/Tariq/Zainab/Reza/Shirin/Karim/Amira/Idris/Samira/Noam/Tamar) |
  (Chinedu/Ngozi/Kwame/Ama/Thabo/Oluwaseun/Adaeze/Sipho/Amara/Tendai/Abebe/Wanjiru/Babajide/Folasade/Mamadou/Nomvula) |
  (Wei/Mei/Jun/Xiaoming/Li Na/Hiroshi/Yuki/Sakura/Min-jun/Ji-woo/Seo-yeon/Linh/Minh/Thảo/Somchai/Kenji/Bao/Anh) |
  (Priya/Raj/Ananya/Arjun/Deepa/Sanjay/Lakshmi/Vikram/Olga/Dmitri/Svetlana/Łukasz/Agnieszka/Nikos/Eleni/Siobhán/Zoë/Bjørn)
world_surname: >-
  (Khan/Ali/Haddad/Rahman/Hosseini/Al-Sayed/Mansour/Cohen/Levi/Okafor/Adeyemi/Mensah/Dlamini/Diallo/Mwangi/Nkosi/Tesfaye) |
  (Wang/Chen/Zhang/Liu/Wu/Ng/Tanaka/Sato/Yamamoto/Kim/Choi/Nguyen/Nguyễn/Tran/Pham/Patel/Singh/Sharma/Iyer/Chatterjee) |
  (Ivanova/Petrov/Shevchenko/Wiśniewski/Papadopoulos/Esposito/Ferrari/Sigurðardóttir/Müller/Ó Briain/D'Angelo/Fernández)
job: >-
  {occupation} | {occupation} |
  (nurse/teacher/plumber/student/driver/chef/accountant/electrician/cashier/lawyer/carer/farmer) |
  (senior /junior /lead ///)(software engineer/product manager/data analyst/designer/sales rep/developer/consultant)
company: >-
  {firm} | {firm} | {invented_name} | {invented_name} (Ltd/Inc/GmbH/Labs/Group/Systems/Media/Logistics/Energy) |
  {word:title}(/ ){word:title} | {last_name} (& Sons/& Co/Partners/Motors/Foods/Consulting) | {???}(/ Holdings/ Bank)

# Made-up words, which only their context can explain
syllable: >-
  (b/br/c/ch/d/dr/f/g/gl/h/j/k/l/m/n/p/pl/qu/r/s/sh/st/t/tr/v/w/z)(a/e/i/o/u/a/e/o/ai/ou)(////n/r/l/s/m/x/nd/th)
coinage: "{syllable}{syllable} | {syllable}{syllable} | {syllable}{syllable}{syllable}"
invented_name: "{coinage:title} | {coinage:title} | {coinage:title} | {coinage:title} {coinage:title}"
invented: >-
  {coinage} | {invented_name} | {coinage} {noun} | {coinage:title} {noun:title} | {coinage:title} {2-99} |
  {adjective} {noun} | {adjective} {noun} | {adjective:title} {noun:title} | {noun} {noun} | {adjective} {coinage} |
  {noun:title} (of/and/&) {noun:title} | {family}'s {noun:title} | {adjective} {noun} {noun}
noun: >-
  (river/lantern/harbour/maple/anchor/falcon/garden/bridge/kettle/marble/orchid/pepper/saddle/timber/walnut/willow/comet) |
  (panel/filter/cable/basket/valve/module/blend/frame/drum/hinge/patch/shell/spring/stack/trail/wheel/sauce/cover/lodge)
adjective: >-
  (wild/royal/little/golden/smoked/broken/double/quiet/northern/classic/hidden/rusty/wooden/electric/frozen/lucky/loose/spiced)

# Ways to reach someone
email: "{mailbox}@{host}"
spoken_email: "{given:slug}(/ dot {family:slug}/{##}) at (gmail/outlook/yahoo/{word}) dot (com/com/org/co dot uk)"
mailbox: >-
  {given:slug}.{family:slug} | {given:slug}.{family:slug} | {familiar_name:slug} | {given:slug} |
  {given:initial}(./){family:slug} | {given:slug}(_/-/){family:slug}(/{1-99}) | {given:slug}{1960-2010} |
  {familiar_name:slug}{1-999} | {word}(_/./){word}(/{##}) | (info/hello/contact/office/me/admin/accounts) |
  {given:slug}+{word} | {given:slug:title}.{family:slug:title} | {family:slug}.{given:initial}
host: >-
  (gmail.com/gmail.com/outlook.com/yahoo.com/hotmail.com/icloud.com/proton.me/hotmail.co.uk/gmx.de/aol.com/web.de/orange.fr) |
  (example/mail/email/test/company/work/post).{suffix} | {site} | {site} | (mail/cs/student/uk/corp).{site}
site: "{family:slug}.{suffix} | {word}(-/){word}.{suffix} | {coinage}.{suffix}"
suffix: "(com/com/com/com/org/net/io/co.uk/de/fr/edu/com.au/co/nl/in/ac.uk/ca/dev)"
url: '(https:\/\//https:\/\/www./www./http:\/\///){site}(///\/{word}/\/{word}\/{####}/\/{word}?id={###})'
username: >-
  {given:slug}{1-999} | {given:initial}{family:slug} | {given:slug}(_/.){family:slug} | {word}_{word}(/{##}) |
  {adjective:title}{noun:title}(/{1-99}) | {coinage}(/{##}) | @{given:slug}(_{word}/{##}) | x{noun:title}x
phone: >-
  {2-9}{##}-{###}-{####} | \({2-9}{##}\) {###}-{####} | {2-9}{#########} | {2-9}{##} {###} {####} |
  {2-9}{##}.{###}.{####} | 555-{####} | 555(-/ ){###-####} | +1 {### ### ####} | +1-{###-###-####} | 07{### ######} |
  07{#########} | 07{### ### ###} | 020 {#### ####} | +44 7{### ######} | +{30-98} {### #######} |
  +{30-98}{##########} | 0{# ## ## ## ##} | 04{## ### ###} | +{30-98} {# ## ## ## ##} | +91 {##### #####} |
  00{30-49} {### ######} | 01{##}/{#######} | +{30-49} \(0\){## ### ####} | {2-9}{##-###-####}(// ext {1-400}/ x{###})

# Places
city: "{known_city} | {known_city} | {known_city} | {real_town} | {real_town} | {town}"
known_city: >-
  (London/Paris/Berlin/Madrid/Rome/Lisbon/Vienna/Prague/Oslo/Dublin/Amsterdam/Brussels/Zurich/Munich/Milan/Athens/Warsaw/Helsinki) |
  (Barcelona/Porto/Lyon/Nice/Hamburg/Copenhagen/Stockholm/Budapest/Kraków/Istanbul/Reykjavik/Geneva/Naples/Seville/Split/Málaga) |
  (Leeds/Bristol/Manchester/Glasgow/Edinburgh/Cardiff/York/Bath/Reading/Oxford/Cork/Belfast/Milton Keynes/Stoke-on-Trent/Newcastle upon Tyne) |
  (New York/Boston/Chicago/Denver/Seattle/Austin/Miami/Atlanta/Dallas/Phoenix/Portland/Los Angeles/San Francisco/San Diego/Las Vegas) |
  (NYC/LA/SF/St. Louis/Salt Lake City/New Orleans/Washington DC/Toronto/Vancouver/Montreal/Mexico City/Portland, Oregon/Austin, TX) |
  (Tokyo/Osaka/Seoul/Beijing/Shanghai/Hong Kong/Singapore/Bangkok/Hanoi/Ho Chi Minh City/Kuala Lumpur/Manila/Mumbai/New Delhi/Pune/Dubai) |
  (Cairo/Lagos/Nairobi/Accra/Cape Town/Marrakesh/Tel Aviv/Sydney/Melbourne/Perth/Auckland/Lima/Bogotá/São Paulo/Rio de Janeiro/Buenos Aires)
country: >-
  {any_country} |
  (France/Germany/Spain/Italy/Portugal/Greece/Ireland/Poland/Norway/Canada/Mexico/Brazil/India/China/Japan/Kenya) |
  (the UK/the US/USA/the Netherlands/the United States/Australia/New Zealand/South Africa/South Korea/Thailand/Turkey/Scotland/the UAE)
region: >-
  {state} | {state} |
  (Bavaria/Tuscany/Ontario/Quebec/Catalonia/Queensland/New South Wales/Normandy/Yorkshire/Texas/California/CA/NY)
street_address: >-
  {house} {road} | {house} {road} | {house} {road} | {house} {road} | {house} {road}(,/,/) {city} | {foreign_address} |
  (Flat/Apt/Unit) {1-30}(/B)(,/) {house} {road} | {house} {road}(,/) (Apt/apt./Suite/#/flat) {1-40}(/C) |
  {house} {road}(,/) {known_city}(,/) {postcode} | {house} (N/S/E/W/West/East) {1-99:ordinal} (St/Street/Ave) |
  (PO Box {1-999}/{house} {road})
house: "{1-99} | {1-99} | {1-99}(/a/B) | {100-999} | {1000-9999}"
road: >-
  {street} |
  (High/Main/Park/Church/Station/Oak/Elm/Mill/King/Queen/Victoria/Market/Baker/Pine/Lake/Hill/Cedar/Orchard) {way} |
  {noun:title} {way} | {family} {way}
way: "(Street/Street/St/Road/Road/Rd/Avenue/Ave/Lane/Drive/Close/Way/Blvd/Court/Terrace/Place/Crescent)"
postcode: >-
  {#####} | {#####} | {#####} | {??# #??} | {?## #??} | {??#? #??} | {??##??} | {?#? #?#} | {1000-9999}(// {??}) |
  {#####}(/-{####}) | {######}

# Dates and times
date: >-
  {month} {day} | {month} {day} | {month} {day} | {day} {month} | {day} {month} | the {1-28:ordinal} of {month} |
  {1-28:ordinal} of {month} | the {1-30:ordinal} | {month} {day}(,/) {2023-2030} | {day} {month} {2023-2030} |
  {numeric_date} | {numeric_date} | {weekday} | {weekday} | {weekday} | (next/next/this) {weekday} |
  (next/next/this) {weekday} | tomorrow | (today/tomorrow/today/tonight) |
  {weekday} (the {1-28:ordinal}/{day} {month}/{month} {day}/next week) | {month} (the /){ordinal_word} |
  the {ordinal_word} of {month} |
  (the day after tomorrow/next week/this weekend/next weekend/yesterday/last {weekday}/tmrw/Christmas Eve/the end of the month/mid-{full_month}/in {2-6} days/in two weeks)
day: "{1-28} | {1-28:ordinal} | {1-30:ordinal}"
ordinal_word: "(first/second/third/fourth/fifth/sixth/ninth/tenth/twelfth/fifteenth/twentieth/twenty-first/twenty third)"
numeric_date: >-
  {01-28}/{01-12}/{2023-2030} | {1-12}/{1-28} | {1-12}/{1-28}/{23-30} | {2023-2030}-{01-12}-{01-28} |
  {01-28}.{01-12}.{2023-2030} | {01-28}/{01-12} | {01-28}-{01-12}-{2023-2030}
birth_date: >-
  {day} {month} {1940-2015} | {month} {day}(,/) {1940-2015} | {01-28}/{01-12}/{1940-2015} | {1-12}/{1-28}/{50-99} |
  {1940-2015}-{01-12}-{01-28} | {01-28}(.{01-12}./-{01-12}-){1940-2015} | (the /){1-28:ordinal} of {month} {1940-2015}
weekday: >-
  {full_weekday} | {full_weekday} | {full_weekday} | {full_weekday} | {full_weekday} | {full_weekday} |
  (Mon/Tue/Tues/Wed/Thu/Thurs/Fri/Sat/Sun)
full_weekday: "(Monday/Tuesday/Wednesday/Thursday/Friday/Saturday/Sunday)"
month: "{full_month} | {full_month} | {full_month} | {full_month} | {full_month:short}"
full_month: "(January/February/March/April/May/June/July/August/September/October/November/December)"
year: "{1995-2028} | {2010-2026} | {1950-2030}"
time: >-
  {1-12}(/ )(am/pm/pm) | {1-12}(/ )(am/pm/pm) | {1-12}(am/pm/ AM/ PM/ p.m) | {1-12}:{minutes}(/ )(am/pm/pm/PM) |
  {1-12}:{minutes}(/ )(am/pm) | {06-23}:{minutes} | {06-23}:{minutes} | {1-12}:{minutes} | {1-12}.{minutes}(/am/pm) |
  ({1-12}/{1-12:words}) o'clock |
  (half past/quarter past/quarter to/ten past/twenty to/half) ({1-12}/{1-12:words}/{1-12:words}) |
  (noon/noon/midday/midnight/12 noon/{13-22}h{minutes}) | ({6-11}/{6-11:words}/{6-11}:30) in the (morning/evening) |
  ({1-5}/{1-5:words}) in the afternoon | {1-12:words} (thirty/fifteen/forty-five/pm/am)
loose_time: >-
  {1-12} | {1-12} | {1-12} | {1-12} | {1-12:words} | {1-12:words} | {1-11}(ish/-ish) | {1-12}(30/ 30/15) | {10-22}(00/30) |
  (lunchtime/the morning/the afternoon/the evening/early evening/late morning/dinner time/asap/now/right now)
loose_date: "(asap/ASAP/as soon as possible/right away/next month/the weekend/early {full_month}/end of {full_month}/a week from today)"
early_time: "{7-11}(/:30/:15)(/ )am | {07-11}:{minutes}"
late_time: "{1-6}(/:30/:15)(/ )pm | {13-17}:{minutes}"
minutes: "(00/00/30/30/30/15/45/10/20/40/50/05)"
duration: >-
  ({2-12}/{2-12:words}) (days/weeks/months/hours/years) | ({2-12}/{2-6:words}) (days/weeks/months/hours) |
  (10/15/20/30/45/60/90) (minutes/mins/min) |
  (a week/a month/a year/an hour/one week/1 hour/one day/half an hour/a fortnight/an hour and a half/1.5 hours/18 months) |
  (a couple of/a few) (days/weeks/hours/months) | {2-48}(h/ hrs/ days)

# Amounts and codes
money: >-
  ($/$/£/€){amount} | ($/$/£/€){amount} | ($/£/€){amount} | {amount} (dollars/euros/pounds/bucks/quid/USD/EUR/GBP) |
  {amount} (dollars/euros/pounds) | {amount} | {amount}(€/$/ kr/ CHF/ rupees) |
  (ten/twenty/fifty/seventy five/two hundred/five hundred/three thousand) (dollars/euros/pounds/bucks/quid)
amount: >-
  {5-99} | {1-9}(0/5) | {1-9}(00/50) | {1-9}(00/50) | {100-999} | {1-299}.(99/50/{##}) | {1-9}(,/)(000/500/200) |
  {1-90}(k/,000/000)
code: >-
  {1-9}{####} | {1-9}{#####} | {1-9}{#######} | {??####} | {???-#####} | {?#?#?#} | {??-####-??} | {?#######} | {####-####} | {???###} | {??##?#??} | {####} | {??}(-/ /){######} | {#### ####} | {??-##-???} | {###}-{#######} | (INV/ORD/REF/TKT/ACC/PO/BK/CS)(-/){#####} | {??????} | {?}{####}{?}
card_number: "4{### #### #### ####} | 5{###############} | 4{###-####-####-####} | 37{## ###### #####}"
iban: >-
  GB{## ???? #### #### #### ##} | DE{####################} | (FR/ES/IT){## #### #### #### #### ####} |
  NL{##????##########}

colour: >-
  (red/blue/green/black/white/grey/gray/yellow/pink/purple/orange/brown/silver/gold) |
  (light/dark/pale/bright/matte) (blue/green/grey/pink/red) |
  (navy/teal/beige/cream/burgundy/olive/charcoal/turquoise/lilac/mustard/rose gold/forest green/off-white/sky blue) |
  (red/blue/green/black/white)
language: >-
  {any_language} | (English/Spanish/French/German/Italian/Portuguese/Polish/Dutch) |
  (Mandarin/Arabic/Hindi/Japanese/Korean/Turkish/Urdu/Swahili/Brazilian Portuguese)

note: >-
  (please /)(call/text/ring/email) (me /)(before you come/when it's ready/if anything changes/first/once it's done) |
  (use/try/go to) the (side/back/main/second) (door/entrance/gate/desk) |
  I (am hard of hearing/use a wheelchair/work nights/may be running late/need a receipt for work/don't speak much English) |
  (ask for/leave it with/check with) {first_name} (at reception/next door/first) |
  it's (a surprise/a gift/for a birthday/quite urgent)(/ so keep it quiet/ so please take care) |
  (do not/don't/please don't) (ring the bell/call during work/leave it outside/share my details) |
  (happy birthday/congratulations/get well soon/good luck/thank you) {first_name}(/, love from all of us) |
  (doorbell/buzzer/lift/{noun}) (is broken/doesn't work/is hard to find/keeps sticking)

# What a value of a kind is called in "the same ..."
date_noun: "day | day | date"
weekday_noun: day
time_noun: time
city_noun: "city | town | place"
country_noun: country
street_address_noun: "address | address | place"
full_name_noun: "name | person"
email_noun: "email | email address"
phone_noun: "number | phone number"
postcode_noun: postcode
