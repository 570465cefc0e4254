-- State machines that wait and pass messages. A machine is two tables: a `plan` of functions, and a
-- `self` of plain data that lives in `memory`, so it can be saved or moved in the middle of a wait.
--
-- Each state is `plan.NAME(now, self)`, and the first is `start`. A state gives:
--   5            to be called again in 5 seconds
--   "next"       to go on to that state at once
--   "next", 5    to go on to it in 5 seconds
--   "done"       to end
-- `plan.on.TOPIC(now, self, message)` hears each message on a topic, even during a wait. It gives
-- the same, or nothing to leave the machine as it is.
local machine = {}

local MAX_STEPS = 8 -- in one decision, so that two states cannot pass the turn to and fro for ever
local MAX_MAIL = 64

-- Every machine hears it at the next decision. `message` must be plain data.
function machine.post(memory, topic, message)
  memory.mail = memory.mail or {}
  if #memory.mail < MAX_MAIL then
    message = message or {}
    message.topic = topic
    memory.mail[#memory.mail + 1] = message
  end
end

-- The messages posted since the last call.
function machine.collect_mail(memory)
  local mail = memory.mail or {}
  memory.mail = nil
  return mail
end

local function follow(now, self, state, seconds)
  if type(state) == "string" then
    self.state, self.since, self.wake = state, now.time, now.time + (seconds or 0)
  elseif state then
    self.wake = now.time + state
  end
end

local function deliver(now, plan, self)
  for _, message in ipairs(now.mail) do
    local hear = plan.on and plan.on[message.topic]
    if hear and self.state ~= "done" then
      follow(now, self, hear(now, self, message))
    end
  end
end

local function advance(now, plan, self)
  for _ = 1, MAX_STEPS do
    if self.state == "done" or now.time < self.wake then
      return
    end
    local state = plan[self.state] or error("there is no state '" .. self.state .. "'")
    local next_state, seconds = state(now, self)
    follow(now, self, next_state, seconds)
    if type(next_state) ~= "string" then
      return
    end
  end
end

-- Call it at each decision. `self.since` is when the machine came to its state. It hears nothing
-- before `start` has run, though there may be mail at once if it takes over a seat in mid-match.
function machine.run(now, plan, self)
  if self.state then
    deliver(now, plan, self)
    advance(now, plan, self)
  else
    follow(now, self, "start")
    advance(now, plan, self)
    deliver(now, plan, self)
  end
end

return machine
