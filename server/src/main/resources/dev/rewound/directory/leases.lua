-- Who has which lobby. A lobby is a hash of owner, invite, term, record and revision, which expires keptMs after its last
-- renewal. Its owner's lease is the first leaseMs of that, so the only clock involved is the directory's own.
local pulse, settling, firstLobby = KEYS[1], KEYS[2], 3
local action, me, myInvite = ARGV[1], ARGV[2], ARGV[3]
local leaseMs, keptMs, silenceMs, settlingMs = tonumber(ARGV[4]), tonumber(ARGV[5]), ARGV[6], ARGV[7]
local firstDetail = 8

-- After a silence from everyone it is the directory that was away. Until the servers have had time to report, a
-- missing lobby or a lapsed lease means nothing.
if redis.call('EXISTS', pulse) == 0 then
  redis.call('SET', settling, 1, 'PX', settlingMs)
end
redis.call('SET', pulse, 1, 'PX', silenceMs)

local function claim(lobby, term)
  redis.call('HSET', lobby, 'owner', me, 'invite', myInvite, 'term', term)
  redis.call('PEXPIRE', lobby, keptMs)
end

local function mine(lobby)
  return redis.call('HGET', lobby, 'owner') == me
end

local function reserve(lobby)
  if redis.call('EXISTS', lobby) == 1 then
    return { 'taken' }
  end
  claim(lobby, 0)
  return { 'reserved' }
end

local function renew(lobby, myTerm, revision, record)
  local owner, invite, term = unpack(redis.call('HMGET', lobby, 'owner', 'invite', 'term'))
  if owner and owner ~= me then
    if tonumber(term) >= tonumber(myTerm) then
      return { 'lost', invite }
    end
    redis.call('DEL', lobby)
  end
  claim(lobby, myTerm)
  if record ~= '' then
    redis.call('HSET', lobby, 'record', record, 'revision', revision)
  end
  -- After a restart from a dump, the stored record may be an older one.
  return { redis.call('HGET', lobby, 'revision') == revision and 'held' or 'unrecorded' }
end

local function locate(lobby, mayAdopt)
  local invite, term, record = unpack(redis.call('HMGET', lobby, 'invite', 'term', 'record'))
  if redis.call('PTTL', lobby) > keptMs - leaseMs then
    -- With the asker's own invite it is the lease of its last run, which is about to lapse.
    return invite == myInvite and { 'unknown' } or { 'elsewhere', invite }
  elseif redis.call('EXISTS', settling) == 1 then
    return { 'unknown' }
  elseif not record then
    return { 'nowhere' }
  elseif not mayAdopt then
    return { 'unknown' }
  end
  claim(lobby, term + 1)
  return { 'adopted', term + 1, record }
end

if action == 'reserve' then
  return reserve(KEYS[firstLobby])
elseif action == 'locate' then
  return locate(KEYS[firstLobby], ARGV[firstDetail] == 'true')
end

local replies = {}
for i = 0, #KEYS - firstLobby do
  local lobby = KEYS[firstLobby + i]
  if action == 'renew' then
    replies[i + 1] = renew(lobby, unpack(ARGV, firstDetail + 3 * i, firstDetail + 3 * i + 2))
  elseif action == 'withdraw' and mine(lobby) then
    redis.call('DEL', lobby)
  elseif action == 'abandon' and mine(lobby) then
    redis.call('PEXPIRE', lobby, keptMs - leaseMs)
  end
end
return replies
