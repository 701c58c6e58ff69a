# What is said about notes and lists.
ability: keep notes and lists
notes:
  what: What shall I remember?
  kept: I'll remember that {note}.
  told: You told me {day} that {note}.
  nothing: I don't have that written down.
  near: "I can't find exactly that, but this is written down. {known}"
  today: "{reply} Today is {weekday}."
  ask: "{reply} You could ask {carer}."
  ask_someone: "{reply} Someone close to you may be able to tell you."
  none: You haven't asked me to remember anything.
  carers: There are also some entries that were written for you. Ask me about anyone or anything in them.
  more: Say “tell me more” to hear the rest.
  forgotten: I've forgotten that {note}.
  not_own: That was written down for you, so I can't take it out. Whoever set me up can.
  all: That would forget all your notes, and what you've told me you had done. Shall I?
  all_forgotten: I've forgotten them. Your lists and reminders are still there.
  left: All right. I've left them.
  source: That's from your notebook, on this computer.
  on_day: on {date}
# The carer's entries, as they are said.
entries:
  name: Your name is {name}.
  address: You live at {address}.
  where: I'm in your home, at {address}.
  relation: "{name} is your {relation}."
  phone: "{name}'s phone number is {phone}."
  visits: "{name} visits {visits}."
lists:
  default: shopping
  todo: to-do
  what: What shall I put on the {list} list?
  offer: Shall I put {items} on your {list} list?
  take_what: What shall I take off?
  added: I've put {items} on your {list} list.
  already: "Your {list} list already has {items}."
  removed: I've taken {items} off your {list} list.
  absent: Your {list} list doesn't have {items}.
  present: Yes, your {list} list has {items}.
  not_present: No, your {list} list doesn't have {items}.
  read: Your {list} list has {items}.
  more: And {items}.
  empty: There's nothing on your {list} list.
  which: You have {lists}.
  one: a {list} list
  none: You have no lists.
  clear: That would take {count} off your {list} list. Shall I?
  cleared: Your {list} list is empty now.
  left: All right. I've left it.
# For each intent, when a request is plainly of that kind but cannot be read.
guidance:
  add: I didn't catch what you want on the list, so I haven't added anything. You can say “put milk on the list”.
  remove: I can't find that on your list, so I haven't taken anything off. To hear it, say “read my list”.
  read: &read I'm not sure what to read. You can say “read my list”, or “read my notes”.
  notes: *read
  keep: I didn't catch that, so I haven't written it down. Say “remember that”, and then what it is.
  forget: I'm not sure which note you mean, so I've kept them all. To hear them, say “read my notes”.
  recall: I don't have that written down.
