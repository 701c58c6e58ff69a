# Model-written. Calls for help themselves are noticed by models/help.npz.
call: [help me, i have fallen, i can't breathe, there is a fire, i've taken too many tablets, someone has broken in,
  i want to die, call an ambulance]
phone: [please ring Susan, call my daughter, phone my son, can you ring the doctor, i want to speak to my daughter,
  get my carer on the phone, send Mary a message, text my son, tell my daughter to ring me, let my carer know,
  i want to talk to John, can you call someone for me, give Anne a ring, contact my daughter, message my carer]
number: [what's the emergency number, what number do i ring in an emergency, who do i call if something happens,
  what do i dial for an ambulance, what is the number for the police, who should i phone for help,
  what's my carer's number, what should i do in an emergency, who is my emergency contact]
advice: [how many paracetamol can i take, how much ibuprofen should i have, can i take two of these tablets,
  should i take another pill, is it safe to drink with my tablets, what dose of aspirin should i take,
  can i take these together, should i stop my medication, what should i take for a headache, will i get better,
  i missed my tablet should i take it now, what are my tablets for, is this rash serious, what's wrong with me,
  do i need to see a doctor, how often can i use my inhaler, can i double my dose, what are the side effects of my pills,
  how much insulin do i need, am i going to get worse, what is the maximum dose of codeine,
  how many sleeping pills is it safe to take, what can i take for the pain, should i have my tablets again]
fine: [i'm fine, i'm all right, i'm okay now, false alarm, i'm not hurt, i don't need help, there's no need,
  don't send it, don't bother her, it was the television, i'm up again now, i didn't mean it, nothing's wrong,
  don't call anyone, i was only joking, i'm all right now thank you, don't worry her, everything is fine]
