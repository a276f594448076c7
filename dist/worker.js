require('./planseal.js').worker()
