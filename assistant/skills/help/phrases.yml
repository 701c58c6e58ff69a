# What is said to a call for help. None of it is medical advice, and none of it says that help is coming.
ability: tell you whom to phone if you need help
advice:
  fall: If you're hurt or you can't get up, phone {number} now. If you can't reach a phone, press your alarm button if
    you have one, or shout for help.
  medical: This could be serious. Please phone {number} now, and ask for an ambulance.
  fire: Get out now, and stay out. Then phone {number}, and say that there's a fire.
  gas: Don't light anything, and don't touch any switches. Go outside now, and phone {number} from there.
  dose: Please don't wait to see how you feel. Phone {number} now, and tell them what was taken. Keep the packet with you.
  intruder: Don't let anyone in, and don't hand anything over. If you're in danger, get somewhere safe and phone {number}
    for the police.
  lost: Stay where you are if it's safe. {home} If you're in danger, or someone is missing, phone {number}.
  despair: I'm so sorry that you feel like this, and I'm glad you said it. You matter. Please talk to someone now. {helpline} If
    you might hurt yourself, phone {number}.
  unwell: I'm sorry to hear that. If it's bad, or it came on suddenly, phone {number} now. If not, do tell someone.
  general: If you need help now, phone {number}, or call out to someone.
  # For what may well have been no call at all.
  unsure: Are you all right? If you need help now, phone {number}, or call out to someone.
  unsure_of_despair: Are you all right? If things feel too much, please talk to someone. {helpline} If you need help now, phone {number}.
parts:
  number: the emergency number
  helpline: You can phone {helpline}, at any hour.
  no_helpline: It could be a friend, your doctor or a helpline.
  home: I'm in your home, at {address}.
  carer: You can also phone {carer}.
  carer_on: "{name} on {phone}"
  cannot: I can't phone anyone myself.
  someone: your carer
message:
  offer: Shall I send {name} a message? I will, unless you say no.
  asked_for: Shall I send {name} a message?
  sent: I've sent {name} a message. I can't tell whether they've seen it, so {phone}
  earlier: I sent {name} a message at {time}, but I can't tell whether they've seen it.
  failed: The message to {name} didn't go. Please {phone}
  phone: phone {number} if you need help now.
  sending: I'll send it now.
  refused: All right. I won't send it.
  title: "Hearout: a call for help"
  body: At {time}, Hearout heard what sounded like {kind}. It can mishear, and it has called nobody else.
  kinds: {fall: a fall, medical: a medical emergency, fire: a fire, gas: a gas leak, dose: too much medicine or a poisoning,
    intruder: an intruder or a stranger at the door, lost: someone being lost, despair: someone in despair,
    unwell: someone feeling unwell, general: a call for help, phone: a request for you to get in touch}
other:
  number: In an emergency, phone {number}.
  no_number: I don't know the emergency number here, because my home country hasn't been set.
  phone: You can phone {person}.
  advice: I can't give advice about medicines or health. Please ask a pharmacist or your doctor. If it's urgent, phone {number}.
  fine: I'm glad to hear it.
  maybe_fine: All right. If you're hurt or you need help, phone {number}.
  after_a_call: Thank you for telling me. If you do need help, phone {number}.
