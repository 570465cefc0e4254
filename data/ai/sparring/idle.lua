-- Does nothing.
return { think = function() end }
