- says: {start: "Hello, I'd like to book some lessons for my son", student: Mateo, age: "he's just turned eight", instrument: "the cello", level: "total beginner", lesson_time: "after school, say 3:45pm", needs_rental: "yes we'd need one", email: r.quintana@example.com}
  wants: {student: Mateo, age: 8, instrument: cello|the cello, level: beginner, lesson_time: "3:45pm", needs_rental: true, email: r.quintana@example.com}
- says: {start: "I want to sign up for saxophone lessons", student: "It's for me, I'm Harriet", age: "34", level: "somewhere in the middle, intermediate I guess", lesson_time: "7pm", needs_rental: "No, I have my own", email: "use harriet_b@example.org"}
  wants: {student: Harriet, age: 34, instrument: saxophone, level: intermediate, lesson_time: 7pm, needs_rental: false, email: harriet_b@example.org}
- says: {start: "can i enrol my daughter for lessons", student: "she's called anouk and she's 11", instrument: clarinet, level: "shes never played before", lesson_time: "around 5 pm", needs_rental: yes pls, email: devries.family@example.net}
  wants: {student: anouk, age: 11, instrument: clarinet, level: beginner, lesson_time: 5 pm|around 5 pm, needs_rental: true, email: devries.family@example.net}
- says: {start: "I'd like to book harp lessons for Siobhan", age: sixteen, level: "Advanced, she has done all her grades", lesson_time: "18:15", needs_rental: "no need", email: "It's k.oconnell+music@example.com"}
  wants: {student: Siobhan, age: 16, instrument: harp, level: advanced, lesson_time: "18:15", needs_rental: false, email: k.oconnell+music@example.com}
- says: {start: "music lessons for my kid please", student: Kwame, age: "6", instrument: "He keeps asking about the ukulele", level: "complete novice", lesson_time: "9:30 am would be ideal", needs_rental: "Sure", email: abena1985@example.org}
  wants: {student: Kwame, age: 6, instrument: ukulele|the ukulele, level: beginner, lesson_time: "9:30 am", needs_rental: true, email: abena1985@example.org}
- says: {start: "Hi, can I book music lessons?", student: "Her name's Yuki", age: "13", instrument: "Oboe. And sorry, she's 14, not 13", level: intermediate, lesson_time: "we could do 2pm", needs_rental: "No thank you", email: "tanaka.h@example.com please"}
  wants: {student: Yuki, age: 14, instrument: Oboe, level: intermediate, lesson_time: 2pm, needs_rental: false, email: tanaka.h@example.com}
- says: {start: "Looking for lessons for a 5 year old", student: Bartholomew, instrument: "recorder to start with", level: "just starting out", lesson_time: "11 o'clock", needs_rental: "we've already bought one", email: "jo@example.net"}
  wants: {student: Bartholomew, age: 5, instrument: recorder, level: beginner, lesson_time: "11 o'clock", needs_rental: false, email: jo@example.net}
- says: {start: "I want to take lessons", student: Dmitri, age: "I'm 52", instrument: "double bass", level: "pretty advanced", lesson_time: "8:30 pm", needs_rental: "Yes, that would help", email: "You can write to d.volkov@example.org"}
  wants: {student: Dmitri, age: 52, instrument: double bass, level: advanced, lesson_time: "8:30 pm", needs_rental: true, email: d.volkov@example.org}
- says: {start: "sign up my son Idris for trombone lessons", age: "he is 17 years old", level: "intermediate, and 4:30pm is best for us", needs_rental: nope, email: nadia.h@example.com}
  wants: {student: Idris, age: 17, instrument: trombone, level: intermediate, lesson_time: "4:30pm", needs_rental: false, email: nadia.h@example.com}
- says: {start: "Good afternoon, I'd like to enrol my granddaughter", student: "That would be Maeve", age: "Nearly ready for big school, she's four", instrument: "Keyboard", level: "Beginner, of course", lesson_time: "noon", needs_rental: "Yes please, and could we do xylophone instead of keyboard?", email: "walter.finch@example.org"}
  wants: {student: Maeve, age: 4, instrument: xylophone, level: beginner, lesson_time: noon, needs_rental: true, email: walter.finch@example.org}
- says: {start: "i'd like accordion lessons, I'm a beginner", student: joaquin, age: twenty-six, lesson_time: "half past six", needs_rental: "yeah i don't have one", email: "jq_26@example.net"}
  wants: {student: joaquin, age: 26, instrument: accordion, level: beginner, lesson_time: half past six, needs_rental: true, email: jq_26@example.net}
- says: {start: "Can I book lessons for my niece?", student: "Zainab", age: "19", instrument: "She plays the French horn", level: "She's an expert really", lesson_time: "Is 1:15 pm free?", needs_rental: "Not necessary", email: "Send it over to f.rahimi@example.com, thanks"}
  wants: {student: Zainab, age: 19, instrument: French horn|the French horn, level: advanced, lesson_time: "1:15 pm", needs_rental: false, email: f.rahimi@example.com}
