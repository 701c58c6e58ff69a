# Model-written conversations: plain turns that the chatty ones would otherwise crowd out.
all:
- |
  call/fall | i've gone over in the hall | If you're hurt or you can't get up, phone 999 now. If you can't reach a phone, press your alarm button. Shall I?
  refuse | don't send anything | All right. I won't send it.
  remark | my son was round at the weekend
  facts | what's the date of the next olympics | I don't know the answer to that.
  clock/date | when's easter this year | Easter Sunday is on 5 April.
- |
  call/medical | my chest hurts | This could be serious. Please phone 999 now, and ask for an ambulance. I can't phone anyone myself. Shall I?
  refuse | please don't | All right. I won't send it.
  remark | my granddaughter has moved to <portugal>
  clock/elsewhere | what's the time over there | In Portugal, it's 3 o'clock.
  clock/date | when is father's day | Father's Day is on Sunday 20 June.
- |
  call/general | somebody help | If you need help now, phone 911, or call out to someone. I can't phone anyone myself. Shall I?
  refuse | no need to send a message | All right. I won't send it.
  remark | my sister rang this morning
  clock/length | how many days has april got | April has 30 days.
  facts | what is the date of the general election | I don't know the answer to that.
- |
  call/fall | i slipped in the bath | If you're hurt or you can't get up, phone 999 now. If you can't reach a phone, press your alarm button. Shall I?
  refuse | do not send that | All right. I won't send it.
  remark | my nephew is working in <canada> now
  facts | what's the capital there | The capital of Canada is Ottawa.
  clock/length | how many days in the month of june | June has 30 days.
- |
  call/fire | the pan's alight | Get out now, and stay out. Then phone 999, and say that there's a fire. I can't phone anyone myself. Shall I?
  refuse | don't tell her | All right. I won't send it.
  remark | my brother came for his tea last night
  clock/date | when is remembrance sunday | It's on 8 November.
  facts | what was the date of the moon landing | It was on 20 July 1969.
- |
  facts | when was the film released | Do you mean the 1954 film, or the 2018 film?
  refuse | neither of them | I'm sorry, I don't know that one.
  remark | our neighbours have gone off to <mexico>
  clock/elsewhere | what time would it be there | In Mexico, it's 9 in the morning.
  clock/date | when does thanksgiving fall | Thanksgiving is on 25 November.
- |
  facts | what's the population of richmond | Do you mean Richmond in Virginia, or the one in England?
  refuse | neither one | I'm sorry, I don't know that one.
  remark | my daughter brought the children over on sunday
  chat/seeking | i can't get the name it's someone well known
  clock/length | how many days are there in november | November has 30 days.
- |
  facts | who was the mother of ... | Of who?
  chat/found | oh i have it
  continue | queen victoria | Her mother was Victoria.
  remark | my friend was in yesterday afternoon
  clock/date | when is saint patrick's day | It's on 17 March.
