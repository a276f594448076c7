require('./planseal.js').action()
